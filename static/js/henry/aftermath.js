// What a finished game offers on either screen: its replay, its chronicle, and another game.
import { t } from "../i18n.js";
import { movesOf } from "../table/context.js";
import { MoveButtons } from "../table/moves.js";
import { Icon } from "../ui/parts.js";
import { html, useLayoutEffect, useRef, useState } from "../ui/preact.js";
import { useCourt } from "./court.js";
import { lazy } from "./lazy.js";
import { HistorySheet } from "./log.js";

const Replay = lazy(() => import("./replay.js"), "/static/css/henry-replay.css");

/**
 * @param {{ending: (actions: Markup) => Markup}} props `ending` draws the end of the game round its
 * buttons.
 */
export function Aftermath({ ending }) {
  const { view, open } = useCourt();
  const [watching, watch] = useState(/** @type {boolean | null} */ (null));
  const opener = useRef(/** @type {HTMLElement | null} */ (null));
  useLayoutEffect(() => void (watching === false && opener.current?.focus()), [watching]);

  if (watching) return html`<${Replay} onClose=${() => watch(false)} />`;
  return ending(html`<${MoveButtons} moves=${movesOf(view, "again")} />
    ${view.replay &&
    html`<button ref=${opener} class="button" onClick=${() => watch(true)}>
      <${Icon} name="play-button" />${t("Watch the replay")}
    </button>`}
    <button class="button primary" onClick=${() => open(html`<${HistorySheet} />`)}>
      ${t("Read the chronicle")}
    </button>`);
}
