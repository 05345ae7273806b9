import { t } from "../i18n.js";
import { moveOf } from "../table/context.js";
import { html } from "../ui/preact.js";
import { useStory } from "./story.js";

/**
 * Nothing may give the tapper away, so it takes no focus and has no pressed or busy look.
 * It bears its name, as a bare cross in a corner is taken for a way to close something.
 */
export function XCard() {
  const { view, play } = useStory();
  const move = moveOf(view, "x_card");
  return move && html`<button
    class="x-card" data-move="x_card" aria-label=${t("X-card: pause the story")}
    onMouseDown=${(/** @type {Event} */ event) => event.preventDefault()}
    onClick=${() => play(move)}
  ><span class="cross" /><span class="x-name">${t("X-card")}</span></button>`;
}

/** @param {StoryView} view */
function guidance({ pause, seat }) {
  if (seat === null) return t("Everyone, choose in secret on your phone.");
  if (pause?.chosen) return t("Thank you. Play goes on in a moment.");
  return pause?.removable
    ? t("Choose in secret. One “remove” is enough, and the card is gone for good.")
    : t("What was just said is taken back. Go on when you are ready.");
}

export function Pause() {
  const { view } = useStory();
  return html`<section class="pause">
    <div class="pause-card parchment"><span class="cross" /></div>
    <h2>${t("Let us take a breath")}</h2>
    <p class="lead">${t("Nobody asks who, and nobody asks why.")}</p>
    <p>${guidance(view)}</p>
  </section>`;
}
