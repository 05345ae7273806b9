// A device at a table: its connections, and whose view it shows.
import { t } from "../lib/i18n.js";
import { setShared } from "../lib/own-language.js";
import { html, useEffect, useLayoutEffect, useRef } from "../lib/preact.js";
import { useConnection } from "./connection.js";
import { isMyTurn } from "./context.js";
import { Connecting, NoTable, Replaced } from "./outside.js";
import { Cover, CoverButton, useGuestCheck, useUncovered } from "./shared-screen.js";
import { Shell } from "./shell.js";
import { useGame } from "./use-game.js";

/**
 * @param {object} props
 * @param {import("./use-game.js").GameCatalogue} props.games
 * @param {string} props.code
 * @param {boolean} props.wide Whether this is the table screen.
 * @param {Keys} props.keys
 * @param {(change: Keys) => void} props.setKeys
 * @param {(error: HubError) => void} [props.onSeatLost]
 */
export default function Device({ games, code, wide, keys, setKeys, onSeatLost }) {
  const own = wide ? undefined : keys.own;
  const guests = keys.guests ?? [];
  const shared = guests.length > 0;
  const sharers = own && shared ? [own, ...guests] : guests;
  useLayoutEffect(() => {
    setShared(shared);
    return () => setShared(false);
  }, [shared]);

  const screen = wide ? keys.host ?? keys.screen : keys.screen ?? keys.host;
  const base = useConnection(code, own && !shared ? own.token : screen);
  // The hub knows by this token that the guests still have a screen.
  useConnection(code, keys.screen, shared && Boolean(keys.screen) && keys.screen !== screen);
  const status = base.view?.status;
  const playing = status === "playing";
  // In the lobby there is nothing to hide, so a shared phone is its owner's.
  const resting = shared && status === "lobby" ? own : undefined;
  const coverable = playing || (status === "over" && !wide) ? sharers : [];
  const { connection, uncover } = useUncovered(games, code, status, coverable, resting, wide);
  const { game } = useGame(games, base.view?.mode);
  useGuestCheck(base.view, keys, setKeys);

  // The hub may dismiss the covered screen before the connection that carried the move.
  const owners = useRef(connection);
  if (connection.token === own?.token) owners.current = connection;
  const dead = [base, connection].find(({ dismissal }) => dismissal?.code === "wrong_token");
  useEffect(() => {
    if (!dead?.dismissal) return;
    if (own && [own.token, keys.screen].includes(dead.token)) {
      const left = base.leaving || owners.current.leaving;
      onSeatLost?.(left ? { code: "left", message: t("You have left the table.") } : dead.dismissal);
    } else if (dead.token === keys.host) setKeys({ host: undefined });
    else if (dead.token === keys.screen) setKeys({ screen: undefined });
    else setKeys({ guests: guests.filter(({ token }) => token !== dead.token) });
  }, [dead]);

  const replaced = [base, connection].filter(({ dismissal }) => dismissal?.code === "replaced");
  if (replaced.length) return html`<${Replaced} connections=${replaced} />`;
  if (base.dismissal && !dead) return html`<${NoTable} error=${base.dismissal} />`;
  if (!base.view) return html`<${Connecting} setback=${base.setback} />`;

  const { waiting } = base.view;
  const called =
    playing && (isMyTurn(base.view) || sharers.some(({ seat }) => waiting.includes(seat)));
  // Either connection may be the first to hear that a game has begun or ended.
  const uncovered = connection.view?.status === status;
  const deviceToken = own ? keys.screen ?? own.token : screen ?? keys.own?.token;
  return html`<${Shell}
    connection=${uncovered ? connection : base} wide=${wide && !uncovered} tv=${wide ? base : undefined}
    ...${{ games, keys, setKeys, called, deviceToken }}
  >
    ${coverable.length > 0 &&
    (uncovered
      ? html`<${CoverButton} sharers=${sharers} cover=${() => uncover(null)} />`
      : html`<${game?.Cover ?? Cover} ...${{ sharers, uncover, wide }} />`)}
  <//>`;
}
