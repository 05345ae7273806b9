// How much of the game each person has had, and what the facilitator can do for them.
import { t, tn } from "../../lib/i18n.js";
import { classes, html } from "../../lib/preact.js";
import { Name } from "../../ui/components.js";
import { movesOf, personOf, seatOf } from "../context.js";
import { MoveButtons } from "../parts/move-button.js";
import { SeatShield } from "../parts/player.js";
import { Sheet } from "../parts/sheet.js";
import { MessageForm } from "./messages.js";
import { leftOut, useConsole, wholeMinutes } from "./view.js";

export function People() {
  const { people } = useConsole().view;
  return html`<main class="scroll stack console" tabindex="0">
    <p class="hint">
      ${people.length ? t("Tap a name to bring that person in, or to send them a message.") : t("Nobody has taken a seat yet.")}
    </p>
    <ul class="console-people">${people.map(({ seat }) => html`<${PersonRow} key=${seat} seat=${seat} />`)}</ul>
  </main>`;
}

/** @param {View} view @param {ParticipationView} part */
function presence(view, { seat, idle_seconds }) {
  const player = seatOf(view, seat);
  const minutes = wholeMinutes(idle_seconds);
  if (personOf(view, seat)?.away) return t("Away");
  if (view.status !== "playing") return "";
  if (!player) return t("Watching");
  if ("alive" in player && !player.alive) return t("Out of the game");
  if (view.waiting.includes(seat)) return t("Playing now");
  return minutes ? tn("Quiet for {n} minute", "Quiet for {n} minutes", minutes) : "";
}

/** @param {{seat: SeatId}} props */
export function PersonRow({ seat }) {
  const { view, open } = useConsole();
  const { people, upcoming, messages } = view.console;
  const part = /** @type {ParticipationView} */ (people.find((one) => one.seat === seat));
  const most = Math.max(1, ...people.map(({ turns, scenes }) => turns + scenes));
  const little = leftOut(view).includes(seat);
  const marks = [
    little && t("Has had less than the others"),
    upcoming?.reader === seat && t("Has the next card"),
    upcoming?.suggested === seat && t("Suggested for the next scene"),
    messages.some(({ target }) => target === seat) && t("Has an unread message"),
  ];
  const scenes = view.mode === "story"
    ? tn("{n} scene", "{n} scenes", part.scenes)
    : tn("{n} clash", "{n} clashes", part.scenes);
  return html`<li>
    <button class=${classes("person", little && "little")} onClick=${() => open(html`<${PersonSheet} seat=${seat} />`)}>
      <${SeatShield} seat=${seat} />
      <span class="person-line">
        <${Name} class="player-name" name=${personOf(view, seat)?.name} />
        <span class="hint">${presence(view, part)}</span>
      </span>
      ${!view.lobby && seatOf(view, seat) &&
      html`<span class="person-line">
        <span class="share" style=${{ "--share": String((part.turns + part.scenes) / most) }} />
        <span class="hint">${tn("{n} turn", "{n} turns", part.turns)} · ${scenes}</span>
      </span>`}
      ${marks.map((mark) => mark && html`<span class="person-note">${mark}</span>`)}
    </button>
  </li>`;
}

/** @param {{seat: SeatId}} props */
function PersonSheet({ seat }) {
  const { view, close } = useConsole();
  const { upcoming } = view.console;
  /** @param {string[]} kinds */
  const theirs = (...kinds) => movesOf(view, ...kinds).filter(({ target }) => target === seat);
  const steering = [
    ...(upcoming?.reader === seat ? movesOf(view, "keep_order") : theirs("give_card")),
    ...(upcoming?.suggested === seat ? movesOf(view, "drop_suggestion") : theirs("suggest")),
  ];
  return html`<${Sheet} title=${personOf(view, seat)?.name ?? t("People")}>
    <${MoveButtons} moves=${steering} onPlayed=${close} />
    <${MessageForm} target=${seat} />
    <${MoveButtons} moves=${theirs("mark_away", "mark_back")} look="quiet" onPlayed=${close} />
  <//>`;
}
