import { t } from "../i18n.js";
import { Icon } from "../ui/parts.js";
import { classes, html } from "../ui/preact.js";
import { seatOf, useTable } from "./context.js";

const BEASTS = [
  "lion", "stag-head", "owl", "fox-head", "swan",
  "wolf-head", "unicorn", "bear-head", "eagle-emblem", "boar",
];

/**
 * Gives each of these seats a coat of arms that is still free.
 * @param {(SeatId | undefined)[]} bearers @param {Seat[]} seats
 */
function grantArms(bearers, seats) {
  for (const seat of seats.map(({ seat }) => seat).sort()) {
    if (bearers.includes(seat) || bearers.filter(Boolean).length === BEASTS.length) continue;
    let index = [...seat].reduce((sum, letter) => sum + letter.charCodeAt(0), 0) % BEASTS.length;
    while (bearers[index]) index = (index + 1) % BEASTS.length;
    bearers[index] = seat;
  }
  return bearers;
}

/**
 * A seat's place among the coats of arms. It follows from the ids alone, so that every screen
 * agrees, no two players match, and rearranging the table changes nothing.
 * @param {View} view @param {SeatId} id
 */
function armsOf(view, id) {
  const people = grantArms([], view.people);
  if (people.includes(id)) return people.indexOf(id);
  // There are only ten, so a bot may bear an onlooker's.
  const players = people.map((seat) => seatOf(view, seat)?.seat);
  return Math.max(0, grantArms(players, view.seats).indexOf(id));
}

/** @param {{icon: string, tincture: string}} props */
export const Shield = ({ icon, tincture }) =>
  html`<span class="arms" style=${{ "--tincture": `var(--tincture-${tincture})` }}>
    <${Icon} name=${icon} />
  </span>`;

/** A seat's shield. @param {{seat: SeatId}} props */
export function Arms({ seat }) {
  const index = armsOf(useTable().view, seat);
  return html`<${Shield} icon=${BEASTS[index]} tincture=${index} />`;
}

/** @param {View} view @param {Seat} seat */
function standing(view, seat) {
  if (seat.away) return t("Away");
  if (seat.seat === view.seat) return seat.host ? t("You, the host") : t("You");
  return seat.host ? t("Host") : "";
}

/** A shield and a name. @param {{seat: Seat, detail?: string}} props */
export function Player({ seat, detail }) {
  const { view } = useTable();
  return html`<span class=${classes("player", seat.away && "away")}>
    <${Arms} seat=${seat.seat} />
    <span class="player-words">
      <bdi class="player-name">${seat.name}</bdi>
      <bdi class="player-detail">${detail ?? standing(view, seat)}</bdi>
    </span>
  </span>`;
}

/**
 * Everyone along the foot of the table screen, with a light on those awaited.
 * @param {{detail?: (seat: any) => string | undefined}} props
 */
export function SeatRow({ detail }) {
  const { view } = useTable();
  return html`<ol
    class=${classes("seat-row", view.seats.length > 5 && "crowded")} aria-label=${t("Players")}
  >
    ${view.seats.map(
      (seat) => html`<li key=${seat.seat} aria-current=${view.waiting.includes(seat.seat)}>
        <${Player} seat=${seat} detail=${seat.away ? undefined : detail?.(seat)} />
      </li>`,
    )}
  </ol>`;
}
