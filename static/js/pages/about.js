// The About page: credits and licences.
import { t } from "../lib/i18n.js";
import { html } from "../lib/preact.js";

const BORROWED = [
  ["Preact", "Jason Miller", "MIT", "vendor/preact.LICENSE.txt"],
  ["htm", "Google", "Apache 2.0", "vendor/htm.LICENSE.txt"],
  ["Socket.IO", "Guillermo Rauch", "MIT", "vendor/socket.io-client.LICENSE.txt"],
  ["immutable-json-patch", "Jos de Jong", "ISC", "vendor/immutable-json-patch.LICENSE.txt"],
  ["IM Fell English", "Igino Marini", "SIL OFL 1.1", "fonts/im-fell-english.LICENSE.txt"],
  ["EB Garamond", "Georg Duffner, Octavio Pardo", "SIL OFL 1.1", "fonts/eb-garamond.LICENSE.txt"],
  ["game-icons.net", "Lorc, Delapouite et al.", "CC BY 3.0", "icons/LICENSE.txt"],
];

// Its licence asks for this notice word for word, so it is never translated.
const Notice = () =>
  html`<blockquote lang="en">
    This work is based on <cite>For the Queen</cite>${" "}
    (found at https://www.forthequeengame.com/), a product of Alex Roberts, and licensed for our use under the Creative Commons Attribution 3.0 Unported license (http://creativecommons.org/licenses/by/3.0/).
  </blockquote>`;

export default function AboutPage() {
  return html`<main class="about">
    <article class="parchment stack">
      <h1>${t("About Companion")}</h1>
      <p>
        ${t("A game night with phones. It needs no internet and no account, and everything stays on the laptop that runs it. Companion is free software under the MIT licence.")}
      </p>
      <h2>${t("The story game")}</h2>
      <p>
        ${t("The story game follows For the Crown by Monsieur Alceste. The X-card is John Stavropoulos’s, and lines and veils are Ron Edwards’s.")}
      </p>
      <${Notice} />
      <h2>${t("The Henry game")}</h2>
      <p>
        ${t("The Henry game follows a published set of rules, which gave no card list. Its texts, its card counts and the rulings marked as house rulings are ours.")}
      </p>
      <h2>${t("Libraries, fonts and icons")}</h2>
      <ul>
        ${BORROWED.map(
          ([name, authors, licence, path]) => html`<li translate=${false}>
            <span><strong>${name}</strong> · ${authors}</span>
            <a href="/static/${path}">${licence}</a>
          </li>`,
        )}
      </ul>
    </article>
    <nav class="links"><a href="/">${t("Home")}</a></nav>
  </main>`;
}
