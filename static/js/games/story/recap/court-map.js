// The map of the court, drawn where the hub has laid it out.
import { t } from "../../../lib/i18n.js";
import { classes, html } from "../../../lib/preact.js";
import { SeatShield } from "../../../table/parts/player.js";
import { Icon } from "../../../ui/components.js";

const LONG_NAME = 20;

/**
 * @param {object} props
 * @param {MapView} props.map
 * @param {boolean} [props.spelt] Whether its words are shown to everyone, or only read aloud.
 * @param {AftermathView} [props.latest] The scene whose tie is drawn anew.
 */
export default function CourtMap({ map, spelt, latest }) {
  const [width, height] = map.size;
  /** @param {number[]} point */
  const placed = ([x, y]) => ({ left: `${(100 * x) / width}%`, top: `${(100 * y) / height}%` });
  /** @param {string} kind */
  const signOf = (kind) => map.key.find((sign) => sign.kind === kind);
  /** @param {MapTieView} tie */
  const isNew = ({ kind, seats }) =>
    kind === latest?.mark && seats.every((seat) => latest.parties.includes(seat));
  /** @param {MapTieView} tie */
  const keyOf = ({ kind, seats }) => [kind, ...seats].join();
  return html`<figure class="court-map">
    <div class="court-room">
      <div class="court-plan" aria-hidden="true" style=${{ "--width": String(width), "--height": String(height) }}>
        <svg viewBox="0 0 ${width} ${height}">
          ${map.ties.map(
            (tie) => html`<path
              key=${keyOf(tie)} class=${classes("tie", isNew(tie) && "new")} data-mark=${tie.kind}
              d="M${tie.curve[0]}Q${tie.curve[1]} ${tie.curve[2]}"
            />`,
          )}
        </svg>
        ${map.ties.map(
          (tie) => html`<span key=${keyOf(tie)} class=${classes("spot", isNew(tie) && "new")} style=${placed(tie.badge)}>
            <${Badge} sign=${signOf(tie.kind)} angle=${tie.angle} />
          </span>`,
        )}
        ${map.people.map(
          ({ seat, name, at, side, room, crowned, secret }) => html`<span key=${seat} class="spot courtier" style=${placed(at)}>
            <${SeatShield} seat=${seat} />
            ${crowned && html`<${Icon} name="crown" />`}
            ${secret && html`<${Badge} sign=${signOf("secret")} />`}
            <span class=${classes("courtier-name", name.length > LONG_NAME && "long")} data-side=${side} style=${{ "--room": String(room) }}>
              <bdi>${name}</bdi>
            </span>
          </span>`,
        )}
      </div>
    </div>
    <ul class="court-key" aria-hidden="true">
      ${map.key.map(
        (sign) => html`<li key=${sign.kind}>
          <span>
            <svg viewBox="0 -10 150 20"><path class="tie" data-mark=${sign.kind} d="M5 0H145" /></svg>
            <${Badge} sign=${sign} />
          </span>
          ${sign.label}
        </li>`,
      )}
    </ul>
    <figcaption class=${spelt ? "hint" : "unseen"}>
      <ul aria-label=${t("The map of the court")}>${map.description.map((line) => html`<li>${line}</li>`)}</ul>
    </figcaption>
  </figure>`;
}

/** A one-way badge points at whoever is owed, or was betrayed. @param {{sign?: MapKeyView, angle?: number}} props */
const Badge = ({ sign, angle = 0 }) =>
  sign?.emblem && html`<span
    class=${classes("tie-badge", sign.one_way && "one-way")} data-mark=${sign.kind} style=${{ "--angle": `${angle}deg` }}
  ><${Icon} name=${sign.emblem} /></span>`;
