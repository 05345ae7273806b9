// The moments after the last epilogue: the turning points, and then an honour for each player.
import { t } from "../../../lib/i18n.js";
import { classes, html } from "../../../lib/preact.js";
import { Icon, WinnerRays } from "../../../ui/components.js";
import { Medal } from "../recap/honours.js";
import { Bearer, Confetti, figureOf } from "./scenery.js";

const LETTERS_A_SECOND = 17;

/** Time to hear it, and to take it in. @param {string} caption */
const secondsFor = (caption) => Math.min(1.2 + caption.length / LETTERS_A_SECOND, 10);

/** @type {import("./play.js").Teller} */
export function lookingBack(view, before) {
  if (view.status !== "over" || before.status === "over") return [];
  const { turning_points: points = [], honours = [] } = view;
  // A debrief takes the screen, and nothing is told that has since been changed or taken back.
  /** @param {"turning_points" | "honours"} field @returns {(later: StoryView) => boolean} */
  const unchanged = (field) => (later) =>
    !later.debrief && JSON.stringify(later[field]) === JSON.stringify(view[field]);
  return [
    {
      key: "turning-points", weight: "finale", headline: t("The turning points"), mood: "calm",
      beats: points.map((point, index) => turningPoint(view, point, index)), holds: unchanged("turning_points"),
    },
    {
      key: "honours", weight: "finale", headline: t("The honours"), mood: "merry", holds: unchanged("honours"),
      beats: [...honours.flatMap((honour) => bestowal(view, honour)), curtainCall(view, honours)],
    },
  ];
}

/** @param {StoryView} view @param {TurningScene} point @param {number} index @returns {Beat} */
function turningPoint(view, { scene, title, emblem, seats, text, consequence, headline }, index) {
  const [first, ...others] = seats.map((seat, n) => html`<${Bearer} of=${figureOf(view, seat)} n=${n} />`);
  const caption = [text, consequence].filter(Boolean).join(" ");
  const picture = html`<div class="pageant turning">
    <div key=${scene} class="turning-tableau">
      <div class="wing">${first}</div>
      <div class="story-leaf parchment">
        <${Icon} name=${emblem} /><h2>${title}</h2>
        ${headline && html`<bdi class="cry">${headline}</bdi>`}
      </div>
      <div class=${classes("wing", others.length > 1 && "crowd")}>${others}</div>
    </div>
    <div class="thread" aria-hidden="true">
      ${view.turning_points?.map((point, n) => html`<span class=${classes(n <= index && "reached")}><${Icon} name=${point.emblem} /></span>`)}
    </div>
  </div>`;
  return { seconds: secondsFor(caption), sound: "page", caption, view: picture };
}

/** The honour is named first, so that the table can guess whose it is. @param {StoryView} view @param {StoryHonour} honour @returns {Beat[]} */
function bestowal(view, { seat, title, emblem, text }) {
  /** @param {boolean} given */
  const picture = (given) => html`<div key=${seat} class=${classes("pageant bestowal", given && "given")}>
    <div class="spotlit"><${WinnerRays} /><${Medal} emblem=${emblem} /></div>
    <div class="citation">
      <h2 class="great-words">${title}</h2>
      <div class="honouree">${given && html`<${Bearer} of=${figureOf(view, seat)} />`}</div>
    </div>
  </div>`;
  return [
    { seconds: 2.2, sound: "drum", caption: t("“{honour}” goes to…", { honour: title }), view: picture(false) },
    { seconds: secondsFor(text), sound: "honour", caption: text, view: picture(true) },
  ];
}

/** @param {StoryView} view @param {StoryHonour[]} honours @returns {Beat} */
function curtainCall(view, honours) {
  const picture = html`<div class=${classes("pageant curtain-call", honours.length > 5 && "crowd")}>
    <${Confetti} />
    ${honours.map(
      ({ seat, title, emblem }, n) => html`<div class="bow" style=${{ "--n": String(n) }}>
        <${Medal} emblem=${emblem} /><h2>${title}</h2><${Bearer} of=${figureOf(view, seat)} n=${n} />
      </div>`,
    )}
  </div>`;
  return { seconds: 5, sound: "fanfare", caption: t("Nobody else will ever tell this story. Take a bow!"), view: picture };
}
