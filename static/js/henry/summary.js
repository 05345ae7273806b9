// How the chronicle opens: who was who, and who fell to whom.
import { t } from "../i18n.js";
import { Icon } from "../ui/parts.js";
import { html } from "../ui/preact.js";
import { bySuccession, useCourt } from "./court.js";

/** @param {{falls: Fall[]}} props */
export default function Summary({ falls }) {
  const { view } = useCourt();
  return html`<section class="annal parchment summary">
    <h3>${t("Who was who")}</h3>
    <ul>
      ${bySuccession(view).map(
        ({ seat, name, identity }) => identity && html`<li key=${seat} class="line">
          <${Icon} name=${identity.emblem} /><bdi>${name}</bdi>
          <span>${identity.name} ${identity.number && html`<b>${identity.number}</b>`}</span>
        </li>`,
      )}
    </ul>
    ${falls.length > 0 &&
    html`<h3>${t("Who fell to whom")}</h3>
      <ol>
        ${falls.map(
          ({ text }) => html`<li class="line">
            <${Icon} name="death-skull" /><span>${text}</span>
          </li>`,
        )}
      </ol>`}
  </section>`;
}
