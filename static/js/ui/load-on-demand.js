// Stylesheets and components that are fetched only when needed.
import { t } from "../lib/i18n.js";
import { html } from "../lib/preact.js";
import { staticUrl } from "../lib/static-url.js";
import { useRequest } from "./hooks.js";

/** @param {string} path */
export function loadStylesheet(path) {
  const href = staticUrl(path);
  if (document.querySelector(`link[href="${href}"]`)) return Promise.resolve();
  return new Promise((onload, onerror) => {
    const link = document.createElement("link");
    document.head.append(Object.assign(link, { rel: "stylesheet", href, onload, onerror }));
  });
}

/**
 * A component whose code is fetched when it is first drawn, or sooner by its `fetchAhead`.
 * @template P
 * @param {() => Promise<{default: (props: P) => Markup}>} fetchModule
 * @param {string} [stylesheet]
 * @returns {((props: P) => Markup) & {fetchAhead(): void}}
 */
export function loadOnDemand(fetchModule, stylesheet) {
  /** @type {((props: P) => Markup) | undefined} */
  let Screen;
  async function fetchScreen() {
    const styled = stylesheet && loadStylesheet(stylesheet);
    Screen ??= (await Promise.all([fetchModule(), styled]))[0].default;
  }
  /** @param {P} props */
  function Lazy(props) {
    const { error } = useRequest(fetchScreen, []);
    if (Screen) return html`<${Screen} ...${props} />`;
    // A browser remembers a failed import until the page is loaded again.
    return error
      ? html`<p class="problem" role="alert">${t("This part of the game did not load.")}</p>
          <button class="button" onClick=${() => location.reload()}>${t("Try again")}</button>`
      : html`<p class="lead centred" role="status">${t("One moment…")}</p>`;
  }
  // A failure is told when the component is drawn.
  return Object.assign(Lazy, { fetchAhead: () => void fetchScreen().catch(() => {}) });
}
