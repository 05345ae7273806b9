// Small components: icons, buttons, choices and messages.
import { html } from "../lib/preact.js";
import { staticUrl } from "../lib/static-url.js";

/** One of static/icons.txt, in the colour of the text. @param {{name: string}} props */
export const Icon = ({ name }) =>
  html`<span
    class="icon" aria-hidden="true" style=${{ "--icon": `url(${staticUrl(`/static/icons/${name}.svg`)})` }}
  />`;

/** What a player wrote, shown as typed. @param {{text: string}} props */
export const UserText = ({ text }) => html`<p class="typed" dir="auto">${text}</p>`;

const SHORT_NAME = 8;
const ONE_LINE_NAME = 20;

/** A name that is never cut short: a long one shrinks, then wraps. @param {{name?: string, class?: string}} props */
export const Name = ({ name = "", class: look }) =>
  html`<bdi class=${look}>${name.length > SHORT_NAME
    ? html`<span
      class="long-name" data-wraps=${name.length > ONE_LINE_NAME} style=${{ "--letters": String(name.length) }}
    >${name}</span>`
    : name}</bdi>`;

/** @param {{error?: HubError}} props */
export const ErrorMessage = ({ error }) =>
  error && html`<p class="problem" role="alert">${error.message}</p>`;

/** @param {{icon: string, label: string, onClick: () => void}} props */
export const IconButton = ({ icon, label, onClick }) =>
  html`<button type="button" class="icon-button" onClick=${onClick}>
    <${Icon} name=${icon} /><span>${label}</span>
  </button>`;

/**
 * One of a few, side by side.
 * @template T
 * @param {{label: string, choices: {value: T, label: string}[], value: T, onValue: (value: T) =>
 *   void}} props
 */
export const Choice = ({ label, choices, value, onValue }) =>
  html`<fieldset class="field">
    <legend>${label}</legend>
    <div class="segments">
      ${choices.map(
        (choice) => html`<button
          type="button" aria-pressed=${choice.value === value}
          onClick=${() => onValue(choice.value)}
        >${choice.label}</button>`,
      )}
    </div>
  </fieldset>`;

/** @param {{title: string, open?: boolean, children: Markup}} props */
export const Collapsible = ({ title, open, children }) =>
  html`<details class="fold" open=${open}>
    <summary>${title}</summary><div class="stack">${children}</div>
  </details>`;

/**
 * A whole page with one thing to say.
 * @param {{icon: string, title: string, children: Markup}} props
 */
export const Splash = ({ icon, title, children }) =>
  html`<main class="splash">
    <div class="crest"><${Icon} name=${icon} /></div>
    <h1>${title}</h1>
    ${children}
  </main>`;

const SPARKS = Array.from({ length: 24 }, (_, index) => index);

/** Rays and sparks behind a winner. */
export const WinnerRays = () =>
  html`<div class="glory" aria-hidden="true">
    ${SPARKS.map((index) => html`<span style=${{ "--spark": String(index) }} />`)}
  </div>`;

/** @param {() => void} action @returns {(event: Event) => void} */
export const submitHandler = (action) => (event) => {
  event.preventDefault();
  action();
};
