// The story game for players without a phone.
// Most of a story is public, so a table screen keeps its public view and only borrows the
// player's buttons. It is uncovered for what is private.
import { t } from "../../lib/i18n.js";
import { html, useLayoutEffect } from "../../lib/preact.js";
import { needsWords, useConnection } from "../../table/connection.js";
import { isMyTurn, moveOf, movesOf, TableContext } from "../../table/context.js";
import { MoveButton, MoveButtons } from "../../table/parts/move-button.js";
import { Cover as PlainCover } from "../../table/shared-screen.js";
import { asking, subjectFor } from "./ideas/offers.js";
import { CastPicker, DECLINING_MOVES, MAIN_MOVES, SECONDARY_MOVES } from "./play/move-buttons.js";
import { playerName, useStory } from "./view.js";

const SECRET_STEPS = ["choose", "ballot"];
const PROMPTED_STEPS = ["ask", "reply"];
/** How many "I am" buttons fit beside a player's moves. With more, only the scene's are kept. */
const MOST_NAMES = 3;

/** The private prompts that have been uncovered on this screen. @type {Set<string>} */
const read = new Set();

/** @param {StoryView} view @param {SeatId} seat */
const promptKey = ({ game, card, step }, seat) =>
  [game, card?.scene, card?.holder, step, seat].join();

/** @param {View} shown @param {boolean} wide */
export function needsScreen(shown, wide) {
  const view = /** @type {StoryView} */ (shown);
  const secret = Boolean(view.pause) || [...SECRET_STEPS, ...PROMPTED_STEPS].includes(view.step);
  return isMyTurn(view) && (secret || !wide);
}

/** Those for whom the card holds a private question, or a part to play. @param {StoryView} view */
function prompted({ step, card, waiting }) {
  if (PROMPTED_STEPS.includes(step)) return waiting;
  return step === "tell" && card?.kind === "encounter" ? card.cast ?? [] : [];
}

/** @param {CoverProps} props */
export function Cover({ sharers, wide, uncover: show }) {
  const { view } = useStory();
  /** @param {SeatId} seat */
  function uncover(seat) {
    read.add(promptKey(view, seat));
    show(seat);
  }
  /** @param {object} props */
  const cover = (props) => html`<${PlainCover} ...${{ sharers, uncover }} ...${props} />`;
  if (view.pause) {
    const text = t("No phone? Tap your name to choose, while the others look away.");
    return cover({ text, called: sharers.length === 1 ? sharers[0].seat : null });
  }

  const awaited = sharers.find(({ seat }) => view.waiting.includes(seat));
  const unread = sharers.find(
    ({ seat }) => prompted(view).includes(seat) && !read.has(promptKey(view, seat)),
  );
  if (awaited && (awaited === unread || SECRET_STEPS.includes(view.step))) return cover({});
  const part = unread && {
    called: unread.seat,
    text: t("{name} has a part to read. Everyone else, please look away.", {
      name: playerName(view, unread.seat),
    }),
  };
  if (!awaited) return cover(part ?? {});

  const name = playerName(view, awaited.seat);
  if (!wide) return cover({ text: t("Pass this screen to {name}.", { name }) });
  const speaker = awaited.seat;
  const involved = [speaker, ...(view.card?.cast ?? [])];
  // Ideas are the asker's alone, so they are shown as a secret is: on the uncovered screen.
  const inventing = view.deck.has_sparks && (view.step === "introduce" || moveOf(view, "choose_realm"));
  function askForIdeas() {
    asking.seat = speaker;
    uncover(speaker);
  }
  const ideas = (inventing || subjectFor(view, speaker)) &&
    html`<button class="button quiet" onClick=${askForIdeas}>${t("Give me an idea (others, look away)")}</button>`;
  return cover({
    sharers: sharers.filter(({ seat }) => sharers.length <= MOST_NAMES || involved.includes(seat)),
    text: t("It is your turn, {name}.", { name }),
    called: null,
    ...part,
    children: html`<${Borrowed} token=${awaited.token} />${ideas}`,
  });
}

/**
 * A player's public moves. The rest of their view is handed to nothing that draws.
 * @param {{token: string}} props
 */
function Borrowed({ token }) {
  const table = useStory();
  const connection = useConnection(table.view.code, token);
  const own = /** @type {StoryView | undefined} */ (connection.view);
  // These buttons come after the stage is drawn, and its text must fit what room they leave.
  useLayoutEffect(() => void dispatchEvent(new Event("resize")), [own]);
  if (!own) return null;
  // The only prompt in a `cast` step is the question that its buttons answer.
  const view = { ...table.view, moves: own.moves, prompt: own.step === "cast" ? own.prompt : null };
  /** @type {Table["play"]} */
  async function play(move) {
    const refusal = await connection.send(move);
    if (refusal && needsWords(refusal, move)) table.notify(refusal.message);
    return !refusal;
  }
  // A host's screen has these already.
  const settling = moveOf(table.view, "settle") ? [] : ["settle"];
  return html`<${TableContext.Provider} value=${{ ...table, view, play }}>
    <div class="borrowed">
      <${CastPicker} />
      <${MoveButton} move=${moveOf(view, ...MAIN_MOVES)} look="primary" />
      <${MoveButtons} moves=${movesOf(view, ...DECLINING_MOVES, ...SECONDARY_MOVES, ...settling)} />
    </div>
  <//>`;
}
