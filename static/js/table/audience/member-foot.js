// What someone in the audience can do: foretell the winner, name a favourite and send in rumours.
import { t, tn } from "../../lib/i18n.js";
import { classes, html } from "../../lib/preact.js";
import { Icon, submitHandler } from "../../ui/components.js";
import { useAttempt, useStored } from "../../ui/hooks.js";
import { moveOf, movesOf, seatOf, useTable } from "../context.js";
import { MoveButton } from "../parts/move-button.js";
import { Player } from "../parts/player.js";
import { Sheet } from "../parts/sheet.js";

const LONGEST_RUMOUR = 140;

function useMember() {
  const table = useTable();
  return { ...table, member: /** @type {MemberView} */ (table.view.member) };
}

/** A player's name in the game, if it has given them one. @param {SeatView} [seat] */
const knownAs = (seat) => /** @type {ContenderView | undefined} */ (seat)?.contender?.name || seat?.name;

/**
 * @param {{kind: string, field: "prediction" | "favourite", title: string, hint: string}} props
 */
function ChoiceSheet({ kind, field, title, hint }) {
  const { view, member, play, close } = useMember();
  const moves = movesOf(view, kind);
  /** @param {SeatView} seat */
  function choice(seat) {
    const move = moves.find(({ target }) => target === seat.seat);
    const chosen = seat.seat === member[field];
    const name = knownAs(seat);
    const pick = async () => (!move || (await play(move))) && close();
    return (move || chosen) && html`<button
      key=${seat.seat} class="button audience-choice" data-move=${kind} aria-pressed=${chosen}
      onClick=${pick}
    >
      <${Player} seat=${{ ...seat, name }} detail=${name === seat.name ? "" : seat.name} />
      ${chosen && html`<${Icon} name="wax-seal" />`}
    </button>`;
  }
  return html`<${Sheet} title=${title}><p class="hint">${hint}</p>${view.seats.map(choice)}<//>`;
}

function RumourSheet() {
  const { view, play, close } = useTable();
  const [text, setText] = useStored(`draft:${view.code}:rumour`, "");
  const { attempt, busy } = useAttempt();
  const move = moveOf(view, "rumour");
  async function send() {
    if (!(move && (await play(move, text)))) return;
    setText(null);
    close();
  }
  return html`<${Sheet} title=${t("Send in a rumour")}>
    <p class="hint">
      ${t("The host reads it first, with your name. If it is let through, a reader may weave it into the story, without your name.")}
    </p>
    <form class="stack" onSubmit=${submitHandler(() => attempt(send))}>
      <label class="field">
        <span>${t("What do the people whisper?")}</span>
        <textarea
          dir="auto" required rows="3" maxlength=${LONGEST_RUMOUR} value=${text} readOnly=${busy}
          onInput=${(/** @type {FormEvent} */ event) => setText(event.currentTarget.value)}
        />
      </label>
      <p class="hint">
        ${tn("{n} character left", "{n} characters left", LONGEST_RUMOUR - text.length)}
      </p>
      <button class="button primary" disabled=${!move}>${t("Whisper it")}</button>
    </form>
  <//>`;
}

/** @param {View} view @param {MemberView} member */
function standing(view, { name, called_up: calledUp, right, rumours_waiting: waiting }) {
  if (calledUp && view.lobby) return t("You will be seated as soon as a seat is free.");
  if (calledUp) return t("The host has chosen you to play in the next game.");
  if (right !== null) return right ? t("You foresaw it!") : t("Fate had other plans than yours.");
  if (waiting) {
    return tn("Your rumour is with the host.", "Your rumours are with the host.", waiting);
  }
  return t("You are in the audience, {name}.", { name });
}

export function MemberFoot() {
  const { view, member, open } = useMember();
  /**
   * @param {string} icon @param {string} label @param {string | undefined} said
   * @param {Markup} sheet There is none once it is too late. @param {string} [question]
   */
  const tile = (icon, label, said, sheet, question = t("Choose")) => html`<button
    key=${icon} class=${classes("button audience-tile", !said && "urged")} disabled=${!sheet}
    onClick=${() => open(sheet)}
  ><${Icon} name=${icon} /><span>${label}</span><bdi>${said ?? question}</bdi></button>`;

  const foretell = moveOf(view, "predict") && html`<${ChoiceSheet}
    kind="predict" field="prediction" title=${t("Who will win?")}
    hint=${t("The players are told nothing until the end. You may change your mind until then.")}
  />`;
  const acclaim = moveOf(view, "acclaim") && html`<${ChoiceSheet}
    kind="acclaim" field="favourite" title=${t("Whom do the people love?")}
    hint=${t("The people’s favourite is shown beside the vote, but never decides it.")}
  />`;
  const whisper = moveOf(view, "rumour") && html`<${RumourSheet} />`;
  const foretold = seatOf(view, member.prediction);
  // One who has fallen can no longer win, so the choice is to be made again.
  const standsNoChance = /** @type {{alive?: boolean} | undefined} */ (foretold)?.alive === false;
  const heir = standsNoChance ? undefined : knownAs(foretold);
  const left = member.rumours_left;
  return html`<footer class="audience-foot">
    <p class=${classes(member.right && "right")} role="status">${standing(view, member)}</p>
    <div class="audience-tiles">
      ${foretell &&
      tile("crown", t("Foretell"), heir, foretell, t("Who wins?"))}
      ${acclaim && tile("hearts", t("Favourite"), knownAs(seatOf(view, member.favourite)), acclaim)}
      ${left !== null && tile("human-ear", t("Rumour"), tn("{n} left", "{n} left", left), whisper)}
    </div>
    ${view.lobby && html`<${MoveButton} move=${moveOf(view, "leave_audience")} look="quiet" />`}
  </footer>`;
}
