// What a page shows in place of a table that it has not reached, or cannot.
import { t } from "../lib/i18n.js";
import { html } from "../lib/preact.js";
import { ErrorMessage, Splash } from "../ui/components.js";
import { useHeldFor } from "../ui/hooks.js";

const SLOW_MS = 4000;

/** @param {{setback?: HubError}} props */
export function Connecting({ setback }) {
  const slow = useHeldFor(true, SLOW_MS);
  return html`<${Splash} icon="candle-light" title=${t("Lighting the candles…")}>
    <${ErrorMessage} error=${setback} />
    ${slow && !setback &&
    html`<p role="status">${t("Check that you are on the same Wi-Fi as the laptop.")}</p>`}
  <//>`;
}

/** @param {{connections: import("./connection.js").Connection[]}} props */
export const Replaced = ({ connections }) =>
  html`<${Splash} icon="smartphone" title=${t("The game goes on in another window")}>
    <p>${connections[0].dismissal?.message}</p>
    <button class="button primary" onClick=${() => connections.forEach((each) => each.reclaim())}>
      ${t("Play here again")}
    </button>
  <//>`;

/** @param {{error: HubError}} props */
export const NoTable = ({ error }) =>
  html`<${Splash} icon="padlock" title=${t("This table cannot be opened")}>
    <p>${error.message}</p>
    <a class="button primary" href="/">${t("Enter another code")}</a>
  <//>`;
