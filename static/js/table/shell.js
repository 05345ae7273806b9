// The frame round every game: header, notices, dialog, and the lobby or the game.
import { buzz, chime } from "../lib/chime.js";
import { t } from "../lib/i18n.js";
import { classes, html, useEffect, useLayoutEffect, useState } from "../lib/preact.js";
import { Icon, Splash } from "../ui/components.js";
import { useSheet, useToast } from "../ui/dialog.js";
import { useHeldFor, useLanguage } from "../ui/hooks.js";
import { loadOnDemand } from "../ui/load-on-demand.js";
import { needsWords } from "./connection.js";
import { isMyTurn, personOf, TableContext, useTable } from "./context.js";
import { LineStatus } from "./line-status.js";
import { LanguageButton } from "./lobby/language-button.js";
import { PhoneLobby, TableLobby } from "./lobby/lobby.js";
import { MenuSheet } from "./menu/menu.js";
import { AwayBanner, OrganiserNotices, Requests } from "./notices.js";
import { Player } from "./parts/player.js";
import { useGame, useShow } from "./use-game.js";

/** A cut that mends within this time hardly shows, and takes nobody's keyboard or focus away. */
const MENDING_MS = 2000;
/** The show plays on through a cut this short. After a longer one, its news would be old. */
const SHOW_MENDING_MS = 5000;

const AudienceStrip = loadOnDemand(() => import("./audience/strip.js"), "/static/css/audience.css");
const Break = loadOnDemand(() => import("./console/break.js"), "/static/css/break.css");

/**
 * @param {object} props
 * @param {import("./use-game.js").GameCatalogue} props.games
 * @param {import("./connection.js").Connection} props.connection It must have a view.
 * @param {boolean} props.wide Whether to draw the table screen.
 * @param {import("./connection.js").Connection} [props.tv] The public view's, on a TV.
 * @param {Keys} props.keys
 * @param {(change: Keys) => void} props.setKeys
 * @param {string | undefined} props.deviceToken
 * @param {boolean} props.called Whether the table is waiting for someone at this device.
 * @param {(stage: Markup) => Markup} [props.frame] Puts the console round the stage.
 * @param {Markup} props.children The foot of the screen.
 */
export function Shell({ games, connection, wide, tv, keys, setKeys, deviceToken, called, frame, children }) {
  const view = /** @type {View} */ (connection.view);
  const { game, failed } = useGame(games, view.mode);
  const { sheet, open, close } = useSheet();
  const [toast, notify] = useToast();
  const Show = useShow(games, tv && game);
  const [show, setShow] = useState(/** @type {ShowState} */ ({}));
  useLanguage(view.own_language ?? view.language);
  const lost = useHeldFor(!connection.live, MENDING_MS);
  const showLost = useHeldFor(tv?.live === false, SHOW_MENDING_MS) || tv?.slept;

  const playing = view.status === "lobby" ? undefined : game;
  const interrupted = Boolean(playing?.isInterrupted?.(view));
  useLayoutEffect(close, [view.status, view.seat]);
  useLayoutEffect(() => (interrupted ? close() : undefined), [interrupted]);
  useEffect(() => (called && !interrupted ? chime() : undefined), [called, interrupted]);
  // Neighbours hear a buzz, so it tells only of a wait that the whole table can see.
  const summoned = called && !interrupted && !tv && (!view.seat || view.waiting.includes(view.seat));
  useEffect(() => (summoned ? buzz() : undefined), [summoned]);
  // With large text the whole page scrolls, and what is asked of you is at its top.
  useLayoutEffect(() => void scrollTo(0, 0), [view.status, interrupted, called && view.headline]);
  useEffect(() => {
    document.title = `${view.title} · ${view.code}`;
  }, [view.title]);

  /** @type {Table["play"]} */
  async function play(move, value) {
    const refusal = await connection.send(move, value);
    if (refusal && needsWords(refusal, move)) notify(refusal.message);
    return !refusal;
  }

  const { token } = connection;
  const table = { view, token, deviceToken, keys, setKeys, play, open, close, notify, isTv: Boolean(tv), ...show };
  const Lobby = wide ? TableLobby : PhoneLobby;
  const Screen = view.on_break && !interrupted ? Break : game?.[wide ? "Table" : "Phone"];
  const stage =
    view.status === "lobby"
      ? html`<${Lobby} key=${view.seat} emblem=${games.emblemOf(view.mode)} rules=${game?.hasRules} />`
      : Screen && html`<${Screen} key=${view.seat} />`;
  const shown = stage ?? (failed && html`<${LoadFailure} />`);
  return html`<${TableContext.Provider} value=${table}>
    <div class=${wide ? "tv" : "phone"} data-status=${view.status} inert=${lost}>
      <div class="screen" inert=${Boolean(sheet || show.staged)}>
        <${Header} game=${game} />
        ${view.audience && html`<${AudienceStrip} wide=${wide} />`}
        <${OrganiserNotices} />
        <${Requests} />
        <${AwayBanner} />
        ${frame ? frame(shown) : shown}
        ${children}
      </div>
      ${Show && tv?.view &&
      html`<div inert=${Boolean(sheet)}>
        <${Show} view=${tv.view} live=${!showLost} covered=${wide} report=${tv.report} onChange=${setShow} />
      </div>`}
      ${sheet}
      ${playing?.Corner && html`<${playing.Corner} />`}
    </div>
    <p class="toast" role="alert">${toast}</p>
    <${LineStatus} connection=${connection} lost=${lost} />
  <//>`;
}

/** @param {{game?: Game}} props */
function Header({ game }) {
  const { view, open } = useTable();
  const me = personOf(view, view.seat);
  const Progress = view.status === "playing" && game?.Progress;
  return html`<header class="masthead">
    <button
      class="menu-button" aria-label=${t("Menu")}
      onClick=${() => open(html`<${MenuSheet} game=${game} />`)}
    >
      <${Icon} name="hamburger-menu" />
    </button>
    ${me && html`<${Player} seat=${me} detail=${view.banner?.name ?? ""} />`}
    ${view.console && html`<span class="code">${view.code}</span>`}
    ${Progress && html`<${Progress} />`}
    <${LanguageButton} />
    <h1
      class=${classes("headline", isMyTurn(view) && !game?.isInterrupted?.(view) && "yours")} aria-live="polite"
      style=${{ "--letters": String(view.headline.length) }}
    >
      ${view.headline}
    </h1>
  </header>`;
}

const LoadFailure = () =>
  html`<${Splash} icon="hourglass" title=${t("The game did not load")}>
    <button class="button primary" onClick=${() => location.reload()}>${t("Try again")}</button>
  <//>`;
