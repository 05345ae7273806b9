// Says that a tap is slow to arrive, or that the page is reconnecting.
import { t } from "../lib/i18n.js";
import { classes, html } from "../lib/preact.js";
import { useHeldFor } from "../ui/hooks.js";

const BLINK_MS = 200;
const SLOW_TAP_MS = 700;
const LONG_WAIT_MS = 8000;

/**
 * The region stays, so that it is read out. While the line is down it covers the page, at first
 * unseen, so that no tap is made on a view that may be old.
 * @param {{connection: import("./connection.js").Connection, lost: boolean}} props
 */
export function LineStatus({ connection: { live, sending, setback }, lost }) {
  const down = useHeldFor(!live, BLINK_MS);
  const slow = useHeldFor(sending > 0, SLOW_TAP_MS);
  const long = useHeldFor(!live, LONG_WAIT_MS);
  const word = down ? t("Reconnecting…") : slow && t("Sending…");
  const advice = t(
    "Your game is safe. Check the Wi-Fi, and that the laptop is awake and running Companion.",
  );
  return html`<div class=${classes("line-status", !live && "reconnecting", lost && "lost")} role="status">
    ${lost
      ? html`<div class="panel">
          <h2>${word}</h2>
          ${sending > 0 && html`<p>${t("Your tap is kept, and will be sent.")}</p>`}
          ${(setback || long) && html`<p>${setback?.message ?? advice}</p>`}
        </div>`
      : word && html`<p class="line-word">${word}</p>`}
  </div>`;
}
