// The X-card's button, and the word on how its pause ended.
import { t } from "../../../lib/i18n.js";
import { classes, html, useEffect, useRef, useState } from "../../../lib/preact.js";
import { moveOf } from "../../../table/context.js";
import { forgetDrafts } from "../../../table/parts/draft-form.js";
import { useStory } from "../view.js";

const OUTCOME_MS = 8000;
/** Long enough to outlast the finger that hides it, and too short for anyone to look over. */
const SIGN_MS = 400;

/** The id of the card that the reader is looking at, which is the one that a tap is meant for. */
export const heldCard = { id: "" };

export function Corner() {
  const { view, close } = useStory();
  const { pause, removal, removed } = view;
  const [said, say] = useState({ text: "" });
  const before = useRef({ number: removal?.number, removed });
  useEffect(() => {
    // Words about a removed card go with it, even if they were never sent.
    forgetDrafts(view, (removal?.scenes ?? []).map((scene) => `scene:${scene}:`));
    if (removed > before.current.removed) close();
    if (removal && removal.number !== before.current.number) say({ text: removal.text });
    before.current = { number: removal?.number, removed };
  }, [removal?.number]);
  useEffect(() => {
    const timer = said.text ? setTimeout(() => say({ text: "" }), OUTCOME_MS) : 0;
    return () => clearTimeout(timer);
  }, [said]);
  const onSwapped = () => say({ text: t("That card has left the game. Nobody else was told.") });
  // The region stays, so that it is read out.
  return html`<${XCard} onSwapped=${onSwapped} />
    <div class="x-outcome" role="status">
      ${said.text && !pause && html`<p class="parchment">${said.text}</p>`}
    </div>`;
}

/**
 * Nothing may give the tapper away, so it takes no focus and has no busy look. Its one sign is
 * as brief on a slow line as on a fast one, and its word for a screen reader names nothing.
 * It bears its name, as a bare cross in a corner is taken for a way to close something.
 * @param {{onSwapped: () => void}} props
 */
function XCard({ onSwapped }) {
  const { view, play } = useStory();
  const move = moveOf(view, "x_card");
  const [noted, note] = useState(false);
  useEffect(() => {
    const timer = noted ? setTimeout(() => note(false), SIGN_MS) : 0;
    return () => clearTimeout(timer);
  }, [noted]);
  if (!move) return null;
  const holding = Boolean(moveOf(view, "redraw"));
  const tap = async () => {
    note(true);
    if (!(await play(move, holding ? heldCard.id : undefined))) note(false);
    else if (holding) onSwapped();
  };
  return html`<button
    class=${classes("x-card", noted && "noted")} data-move="x_card" data-anonymous
    aria-label=${t("X-card: pause the story")}
    onMouseDown=${(/** @type {Event} */ event) => event.preventDefault()} onClick=${tap}
  ><span class="cross" /><span class="x-name">${t("X-card")}</span></button>
  <span class="unseen" aria-live="assertive">${noted && t("Noted.")}</span>`;
}
