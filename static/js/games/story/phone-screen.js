// The story game on a phone.
import { t } from "../../lib/i18n.js";
import { html, useState } from "../../lib/preact.js";
import { isMyTurn, moveOf, movesOf, seatOf } from "../../table/context.js";
import { MoveButton, MoveButtons } from "../../table/parts/move-button.js";
import { LookAtTheTv } from "../../table/suspense.js";
import { Icon, IconButton } from "../../ui/components.js";
import { loadOnDemand } from "../../ui/load-on-demand.js";
import { Card, DrawPile, Introduction, Lesson } from "./cards/card.js";
import { ChapterMark, DeckCredit } from "./cards/deck-credit.js";
import { emblemOf } from "./cards/emblems.js";
import { ToReadAloud } from "./cards/to-read-aloud.js";
import { IdeaButton, ReadyContenders, ReadyRealms } from "./ideas/offers.js";
import { ContenderFacts, ContenderSheet, INTRODUCTION_FIELDS } from "./journal/contenders.js";
import { JournalSheet } from "./journal/journal.js";
import { Letters, LetterSheet, Notes, NoteSheet } from "./journal/notes.js";
import { askedFields, factsBeside, RealmFacts, RealmSheet, StylePicker } from "./journal/realm.js";
import { ToolButtons } from "./menu.js";
import { Advice } from "./play/candle.js";
import { LetterNotice } from "./play/letter-notice.js";
import { CastPicker, DECLINING_MOVES, MAIN_MOVES, SECONDARY_MOVES } from "./play/move-buttons.js";
import { PassLine } from "./play/pass-line.js";
import { PassedRoundNotice, SceneCast } from "./play/scene-cast.js";
import { Welcome } from "./play/welcome.js";
import { Aftermath, Debrief, Honours, Recap } from "./recap/parts.js";
import { LimitsSheet, LimitsSummary, NewLimits } from "./safety/lines-and-veils.js";
import { Pause, TakenBack } from "./safety/pause.js";
import { heldCard } from "./safety/x-card.js";
import { Crowning } from "./succession/crowning.js";
import { useHeldBack } from "./succession/held-back.js";
import { Ballot, Deadlock, Tally, VoteProgress } from "./succession/vote.js";
import { isLastCardUp, useStory } from "./view.js";

const Afterword = loadOnDemand(() => import("./play/afterword.js"), "/static/css/story-afterword.css");
const People = loadOnDemand(() => import("./people.js"), "/static/css/audience.css");

/** The two answers to an X-card look alike, so that neither is urged. */
const OTHERS = ["x_keep", "x_remove", "settle", "skip_to_kingdom", "start_debrief", "end_debrief", "continue_realm", "again"];

export function Phone() {
  const { view } = useStory();
  const [picked, pick] = useState("");
  const { revealCount, revealHonours } = useHeldBack(view);
  const hand = view.hand?.length ? view.hand : view.card ? [view.card] : [];
  /** @param {CardView} card */
  const canLay = ({ id }) => movesOf(view, "lay").some(({ card }) => card === id);
  const held =
    !view.pause && moveOf(view, "lay") &&
    (hand.find(({ id }) => id === picked) ?? hand.find(canLay) ?? hand[0]);
  heldCard.id = held ? held.id : "";
  if (revealCount) return html`<${LookAtTheTv} reveal=${revealCount} />`;
  // A new key brings each new card or prompt in at the top of the page.
  const card = view.card ?? view.introduction;
  const page = [view.phase, card?.id, view.prompt, Boolean(view.pause)].join();
  const welcome = !view.pause && html`<${Welcome} />`;
  const busy = isMyTurn(view) || Boolean(view.prompt);
  const honoured = view.honours && !view.debrief;
  // Whoever must read the end card sees it first. For the others, the recap is the news.
  const looksBack = view.phase === "claims" ? !busy : !card && !held;
  return html`<${TakenBack} /><${NewLimits} />
    <main key=${page} class="scroll stack" tabindex="0" data-step=${view.step}>
      ${!busy && welcome}
      ${honoured && html`<${Honours} part="mine" reveal=${revealHonours} />`}
      ${!view.result && html`<${ChapterMark} />`}
      ${(view.rumours ?? view.audience) && html`<${People} part="rumours" />`}
      <${Advice} />
      ${looksBack && html`<${LookBack} />`}
      ${held ? html`<${Prompt} /><${Hand} ...${{ hand, held, pick }} />` : html`<${Stage} />`}
      ${!looksBack && html`<${LookBack} />`}
      ${honoured && !revealHonours && html`<${Honours} part="all" />`}
      ${view.audience?.acclaim && html`<${People} part="acclaim" />`}
      ${busy && welcome}
    </main>
    <${LetterNotice} />
    <${Actions} held=${held} />`;
}

/** The last scene, for those who played it, and any recap. */
function LookBack() {
  const { aftermath, recap, seat, card } = useStory().view;
  const [settled] = useState(card && aftermath?.mark && aftermath.scene);
  const mine = aftermath && [aftermath.holder, ...aftermath.cast].includes(seat ?? "");
  return html`${mine && settled !== aftermath.scene &&
    html`<${Aftermath} key=${aftermath.scene} of=${aftermath} />`}
    ${recap && html`<${Recap} />`}`;
}

/** @param {{hand: CardView[], held: CardView, pick: (id: string) => void}} props */
const Hand = ({ hand, held, pick }) =>
  html`${hand.length > 1 &&
    html`<div class="hand" role="group" aria-label=${t("Your hand")}>
      ${hand.map(
        (card) => html`<button
          key=${card.id} class="parchment" aria-pressed=${card === held}
          onClick=${() => pick(card.id)}
        >
          <${Icon} name=${emblemOf(card)} /><bdi>${card.title || card.text}</bdi>
        </button>`,
      )}
    </div>`}
    <p class="secret"><${Icon} name="blindfold" /> ${t("Only you can see this card.")}</p>
    <${Card} key=${held.id} card=${held} />
    <${ToReadAloud} card=${held} />`;

function Stage() {
  const { view, play } = useStory();
  const { card, step } = view;
  if (view.pause) return html`<${Pause} />`;
  if (view.debrief) return html`<${Debrief} of=${view.debrief} />`;
  if (card && isLastCardUp(view))
    return html`<${ToReadAloud} card=${card} /><${Card} key=${card.id} card=${card} emblem="open-book" />`;
  const afterword = view.afterword && html`<${Afterword} afterword=${view.afterword} />`;
  if (view.result) return html`<${Prompt} />${afterword}<${Crowning} /><${NotedFacts} />`;
  if (step === "settle") return html`<${Deadlock} />`;
  if (step === "ballot") {
    return view.seat === null
      ? html`<${VoteProgress} />`
      : html`<${Ballot} /><${Tally} /><${Lesson} lesson=${view.lesson} />`;
  }
  const draw = moveOf(view, "draw");
  if (view.introduction) return html`<${Introduction} /><${NotedFacts} />`;
  return html`<${Prompt} />
    <${PassLine} />
    <${PassedRoundNotice} />
    ${card
      ? html`<${ToReadAloud} card=${card} /><${Card} key=${card.id} card=${card} />
        <${SceneCast} /><${Letters} card=${card} />`
      : html`<${DrawPile} ...${view.deck} onClick=${draw && (() => play(draw))} />
        <${DeckCredit} />`}
    <${NotedFacts} />
    <${Lesson} lesson=${view.lesson} />
    ${card && html`<${Notes} card=${card} editable />`}`;
}

function Prompt() {
  const { prompt, step } = useStory().view;
  // The question of whom to pick stands over its buttons.
  return prompt && step !== "cast" && html`<section class="prompt" role="status">
    <p class="eyebrow">${t("For you")}</p><p dir="auto">${prompt}</p>
  </section>`;
}

/** What has been written down for this moment of the story. */
function NotedFacts() {
  const { view } = useStory();
  const asks = view.card?.asks ?? [];
  const speaker = view.step === "introduce" && seatOf(view, view.waiting[0]);
  const inventing = speaker && view.deck.has_sparks && (view.phase === "opening" || isMyTurn(view));
  return html`${moveOf(view, "choose_realm") && html`<${ReadyRealms} />`}
    ${asks.includes("style") && !view.card?.asked && html`<${StylePicker} />`}
    <${RealmFacts} only=${view.result ? ["fate"] : factsBeside(view.card)} />
    ${asks.includes("limits") && html`<${LimitsSummary} />`}
    ${speaker && html`<${ContenderFacts} seat=${speaker} only=${INTRODUCTION_FIELDS} />`}
    ${inventing && html`<${ReadyContenders} key=${view.seat} />`}`;
}

/**
 * The one thing most worth writing just now, if anything.
 * @param {StoryView} view
 * @returns {{label: string, sheet: Markup} | undefined}
 */
function writing(view) {
  const { card, seat, step } = view;
  const asks = card?.asks ?? [];
  /** @param {string} label @param {ContenderField[]} only */
  const mine = (label, only) => ({
    label,
    sheet: html`<${ContenderSheet} seat=${seat} only=${only} />`,
  });
  /** @param {RealmField[]} only */
  const realm = (only) => ({
    label: t("Write it down"),
    sheet: html`<${RealmSheet} only=${only} />`,
  });

  if (seat === null || view.pause) return undefined;
  if (step === "fate") return realm(["fate"]);
  if (view.phase === "epilogue")
    return mine(view.deck.ending === "answers" ? t("Your answer") : t("Your epilogue"), [
      "epilogue",
    ]);
  if (view.phase === "claims") return mine(t("Your plan"), ["plan"]);
  if (asks.includes("contenders") || moveOf(view, "introduced"))
    return mine(t("Your contender"), INTRODUCTION_FIELDS);
  if (askedFields(card).length) return realm(askedFields(card));
  const noted = card?.laid ? card : view.previous;
  if (!noted || !moveOf(view, "amend")) return undefined;
  const label = noted === card ? t("Add a note") : t("Note on last card");
  return { label, sheet: html`<${NoteSheet} card=${noted} />` };
}

/** @param {{held?: CardView}} props */
function Actions({ held }) {
  const { view, open } = useStory();
  const write = writing(view);
  const secondThoughts = html`<${MoveButtons} moves=${movesOf(view, ...SECONDARY_MOVES)} />`;
  /** @param {string} kind */
  const onHeld = (kind) => movesOf(view, kind).find(({ card }) => card === held?.id);
  /** @param {string} look @param {string} label @param {Markup} sheet */
  const opens = (look, label, sheet) =>
    html`<button class="button ${look}" onClick=${() => open(sheet)}>${label}</button>`;
  return html`<footer class="actions">
    <div class="tools">
      ${write &&
      html`<${IconButton}
        icon="quill-ink" label=${write.label} onClick=${() => open(write.sheet)}
      />`}
      <${IdeaButton} held=${held} />
      <${ToolButtons} />
    </div>
    <${CastPicker}>${secondThoughts}<//>
    <div class="row" data-secret=${view.pause ? "" : undefined}>
      ${view.card?.asks?.includes("limits") && moveOf(view, "line") &&
      opens("", t("Name a topic"), html`<${LimitsSheet} />`)}
      ${moveOf(view, "letter") &&
      opens("", t("Write a letter"), html`<${LetterSheet} card=${view.card} />`)}
      <${MoveButton} move=${onHeld("redraw")} />
      ${!moveOf(view, "cast") && secondThoughts}
      <${MoveButtons} moves=${movesOf(view, ...OTHERS)} />
    </div>
    <div class="row answers">
      <${MoveButtons} moves=${movesOf(view, ...DECLINING_MOVES)} />
      <${MoveButton} move=${onHeld("lay") ?? moveOf(view, ...MAIN_MOVES)} look="primary" />
    </div>
    ${view.status === "over" &&
    opens("primary", t("Read the chronicle"), html`<${JournalSheet} />`)}
  </footer>`;
}
