// The dialogs that arrange, add and rename players.
import { t } from "../../lib/i18n.js";
import { takeSeat } from "../../lib/joining.js";
import { html } from "../../lib/preact.js";
import { withGuest } from "../../lib/tokens.js";
import { loadOnDemand } from "../../ui/load-on-demand.js";
import { NameForm } from "../../ui/name-form.js";
import { useConnection } from "../connection.js";
import { isHeld, moveOf, movesOf, personOf, useTable } from "../context.js";
import { DraftForm } from "../parts/draft-form.js";
import { MoveButtons } from "../parts/move-button.js";
import { Player } from "../parts/player.js";
import { Sheet } from "../parts/sheet.js";

const TakeIn = loadOnDemand(() => import("../requests/take-in.js"));

/** @param {View} view @param {SeatId} seat */
const toolsFor = (view, seat) =>
  movesOf(view, "mark_away", "mark_back", "give_host", "remove").filter(
    ({ target }) => target === seat,
  );

/** @param {Keys} keys @param {SeatId} id */
const guestOf = (keys, id) => keys.guests?.find(({ seat }) => seat === id);

/** Who is who, clockwise, with the host's tools for each. */
export function PlayersSheet() {
  const { view, keys, play, open } = useTable();
  const arrange = moveOf(view, "arrange");
  const seatsGuests = !view.console && !view.member;
  /** @param {number} index @param {number} step */
  function shift(index, step) {
    const order = view.people.map(({ seat }) => seat);
    const other = (index + step + order.length) % order.length;
    [order[index], order[other]] = [order[other], order[index]];
    if (arrange) play(arrange, order);
  }
  /** @param {string} sign @param {string} label @param {() => void} onClick */
  const tool = (sign, label, onClick) =>
    html`<button class="button square" aria-label=${label} onClick=${onClick}>${sign}</button>`;
  /** @param {SeatView} player @param {number} index */
  const row = ({ seat, name }, index) => html`<li key=${seat}>
    <${Player} seat=${view.people[index]} />
    ${(toolsFor(view, seat).length > 0 || (view.lobby && guestOf(keys, seat))) &&
    tool("…", t("More for {name}", { name }), () => open(html`<${PlayerSheet} seat=${seat} />`))}
    ${arrange && [
      tool("↑", t("Move {name} earlier", { name }), () => shift(index, -1)),
      tool("↓", t("Move {name} later", { name }), () => shift(index, 1)),
    ]}
  </li>`;
  return html`<${Sheet} title=${t("Players")}>
    ${arrange &&
    html`<p class="hint">${t("Put everyone in the order they sit, going clockwise.")}</p>`}
    <ol class="roster">${view.people.map(row)}</ol>
    ${seatsGuests &&
    html`<button class="button" onClick=${() => open(html`<${GuestSheet} />`)}>
      ${t("Add a player without a phone")}
    </button>`}
    ${seatsGuests && view.people.some(({ seat }) => !isHeld(keys, seat)) &&
    html`<button class="button" onClick=${() => open(html`<${TakeInSheet} />`)}>
      ${t("Move a player to this screen")}
    </button>`}
  <//>`;
}

/**
 * A player without a phone asks for a part here, over a line of their own.
 * @param {{guest: SeatKey}} props
 */
function GuestWishes({ guest }) {
  const { view, close, notify } = useTable();
  const connection = useConnection(view.code, guest.token);
  /** @param {MoveView} move */
  async function wish(move) {
    const refusal = await connection.send(move);
    if (refusal) notify(refusal.message);
    else close();
  }
  return (connection.view ? movesOf(connection.view, "wish") : []).map(
    (move) => html`<button class="button" data-move=${move.kind} onClick=${() => wish(move)}>
      ${move.label}
    </button>`,
  );
}

/** @param {{seat: SeatId}} props */
function PlayerSheet({ seat }) {
  const { view, keys, close } = useTable();
  const guest = view.lobby && guestOf(keys, seat);
  return html`<${Sheet} title=${personOf(view, seat)?.name ?? t("Players")}>
    ${guest && html`<${GuestWishes} guest=${guest} />`}
    <${MoveButtons} moves=${toolsFor(view, seat)} onPlayed=${close} />
  <//>`;
}

const TakeInSheet = () =>
  html`<${Sheet} title=${t("Move a player to this screen")}><${TakeIn} /><//>`;

export function GuestSheet() {
  const { view, deviceToken, keys, setKeys, close } = useTable();
  /** @param {string} name */
  async function add(name) {
    const guest = await takeSeat(view.code, name, deviceToken, true);
    close();
    setKeys(withGuest(keys, guest));
  }
  return html`<${Sheet} title=${t("A player without a phone")}>
    <p>
      ${t("They will play on this screen. It stays covered until their turn, and then asks everyone else to look away.")}
    </p>
    <${NameForm}
      draft="guest" label=${t("Their name")} action=${t("Give them a seat")} onName=${add}
    />
  <//>`;
}

export function RenameSheet() {
  const { view, close } = useTable();
  const value = personOf(view, view.seat)?.name;
  return html`<${Sheet} title=${t("Change your name")}>
    <${DraftForm}
      name="rename" move=${moveOf(view, "rename")} onSaved=${close}
      fields=${[{ key: "text", label: t("Your name"), short: true, value }]}
      toValue=${(/** @type {{text: string}} */ { text }) => text}
    />
  <//>`;
}
