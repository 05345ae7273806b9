// The pause after an X-card. It looks the same to whoever tapped as to everyone else.
import { requestJson } from "../../../lib/api.js";
import { t, tn } from "../../../lib/i18n.js";
import { html, useEffect, useState } from "../../../lib/preact.js";
import { moveOf, movesOf } from "../../../table/context.js";
import { MoveButton, MoveButtons } from "../../../table/parts/move-button.js";
import { Collapsible } from "../../../ui/components.js";
import { useStory } from "../view.js";

const TICK_MS = 250;

/** A screen that wakes in the middle of a wait asks the hub how much is left. @param {number} all */
export function useSecondsLeft(all) {
  const { code } = useStory().view;
  const [end, setEnd] = useState(() => Date.now() + all * 1000);
  const [now, setNow] = useState(Date.now);
  useEffect(() => {
    requestJson(`tables/${code}/countdown`).then(
      ({ seconds }) => seconds !== null && setEnd(Date.now() + seconds * 1000),
      () => {},
    );
    const timer = setInterval(() => setNow(Date.now()), TICK_MS);
    return () => clearInterval(timer);
  }, []);
  return Math.min(all, Math.max(0, end - now) / 1000);
}

/** @param {{seconds: number}} props */
function Countdown({ seconds }) {
  const left = useSecondsLeft(seconds);
  return html`<p class="countdown" role="timer" style=${{ "--left": String(left / seconds) }}>
    ${tn("Play goes on in {n} second.", "Play goes on in {n} seconds.", Math.ceil(left))}
  </p>`;
}

/** @param {PauseView} pause */
function guidance({ chosen, removable }) {
  if (chosen) return t("Thank you. Your answer is secret.");
  return removable
    ? t("Nobody need do anything. The card stays only if whoever tapped, or everyone, says so.")
    : t("Nobody need do anything.");
}

export function Pause() {
  const { view } = useStory();
  const picks = movesOf(view, "x_pick");
  return view.pause && html`<section class="pause">
    <div class="pause-card parchment"><span class="cross" /></div>
    <h2>${t("Let us take a breath")}</h2>
    <p>${t("Nobody asks who, and nobody asks why.")}</p>
    <p class="lead">${view.pause.stake}</p>
    <p>${guidance(view.pause)}</p>
    <${Countdown} seconds=${view.pause.seconds} />
    ${picks.length > 0 &&
    html`<${Collapsible} title=${t("Take back something else")}>
      <div class="stack" data-secret><${MoveButtons} moves=${picks} /></div>
    <//>`}
  </section>`;
}

/** Tells an author that their words are gone. It stays until it is read, as phones sleep. */
export function TakenBack() {
  const { view } = useStory();
  return view.taken_back && html`<section class="banner" role="status">
    <p>${view.taken_back}</p><${MoveButton} move=${moveOf(view, "acknowledge")} />
  </section>`;
}
