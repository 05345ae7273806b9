// The lobby, on the table screen and on a phone.
import { t } from "../../lib/i18n.js";
import { classes, html } from "../../lib/preact.js";
import { Icon, IconButton } from "../../ui/components.js";
import { useHeldFor } from "../../ui/hooks.js";
import { loadOnDemand } from "../../ui/load-on-demand.js";
import { FitText } from "../../ui/overflow.js";
import { moveOf, movesOf, useTable } from "../context.js";
import { Invitation, InvitationSheet, Troubleshooting } from "../menu/invitation.js";
import { GuestSheet, PlayersSheet } from "../menu/players-sheet.js";
import { RulesButton } from "../menu/rules.js";
import { MoveButton, MoveButtons } from "../parts/move-button.js";
import { Sheet } from "../parts/sheet.js";
import { LookAtTheTv } from "../suspense.js";
import { emblemOf, freshness, suitability } from "./box-facts.js";
import { OptionsSheet } from "./options.js";
import { OptionsSummary } from "./options-summary.js";
import { LobbyPlayers } from "./players.js";
import { TeachNote, TeachOffer } from "./teach-offer.js";

const NO_PHONE_MS = 45_000;
/** With more players than this, their names need the shelf's room on the table screen. */
const BESIDE_THE_SHELF = 5;

const RoomLobby = loadOnDemand(() => import("./room-lobby.js"), "/static/css/banners.css");
const Shelf = loadOnDemand(() => import("./shelf.js"), "/static/css/shelf.css");
const CarriedOver = loadOnDemand(() => import("./carried-over.js"), "/static/css/shelf.css");

/** Whether no other device has got in for so long that something must be in the way. */
function useIsStranded() {
  const { view, keys } = useTable();
  const here = [keys.own, ...(keys.guests ?? [])].map((key) => key?.seat);
  const alone = view.people.every(({ seat }) => here.includes(seat));
  // Those who could start as they are may well mean to play on this screen alone.
  const content = view.people.length > 0 && moveOf(view, "start");
  return useHeldFor(alone && !content, NO_PHONE_MS);
}

/** @param {{rules?: boolean, children?: Markup}} props `children` are this screen's own tools. */
function Controls({ rules, children }) {
  const { view, open } = useTable();
  const start = moveOf(view, "start");
  return html`<footer class="actions">
    <div class="tools">
      ${children}
      <${IconButton}
        icon="three-friends" label=${view.host ? t("Seating") : t("Players")}
        onClick=${() => open(html`<${PlayersSheet} />`)}
      />
      ${moveOf(view, "set_options") &&
      html`<${IconButton}
        icon="wax-seal" label=${t("House rules")} onClick=${() => open(html`<${OptionsSheet} />`)}
      />`}
      ${rules && html`<${RulesButton} />`}
    </div>
    ${view.lobby?.blocker && view.lobby.blocker !== view.headline &&
    html`<p class="hint">${view.lobby.blocker}</p>`}
    <div class="row"><${MoveButtons} moves=${movesOf(view, "offer")} /></div>
    <div class="row starters">
      <${TeachOffer} />
      ${start
        ? html`<${MoveButton} move=${start} look="primary" />`
        : view.host && html`<button class="button primary" disabled>${t("Start the game")}</button>`}
    </div>
  </footer>`;
}

/** @param {View} view */
const hasLimits = ({ lobby }) => Boolean(lobby?.memory?.lines.length || lobby?.memory?.veils.length);

/** The other things that this table could play. */
function Alternatives() {
  const { view, open } = useTable();
  const title = t("Choose a deck");
  return html`<div class="row alternatives">
    ${view.lobby?.memory && moveOf(view, "set_options") &&
    html`<button
      class="button quiet" onClick=${() => open(html`<${Sheet} title=${title}><${Shelf} /><//>`)}
    >
      ${title}
    </button>`}
    <${MoveButtons} moves=${movesOf(view, "set_mode")} look="quiet" />
  </div>`;
}

/** @param {{emblem: string, wide?: boolean, cramped?: boolean}} props */
function Title({ emblem, wide, cramped }) {
  const { view } = useTable();
  const { box, reign } = view.lobby?.memory ?? {};
  const roomy = view.people.length <= BESIDE_THE_SHELF && !reign && !hasLimits(view);
  const shelved = wide && box && roomy && !cramped;
  const own = box && box.title !== view.title;
  return html`<div class="lobby-title">
    ${!(box && (wide || reign)) &&
    html`<div class="crest"><${Icon} name=${box ? emblemOf(box) : emblem} /></div>`}
    <h2 class=${classes(own && "deck-title")} dir="auto">${box?.title ?? view.title}</h2>
    ${view.banner && html`<p class="lead">${view.banner.name}</p>`}
    ${shelved
      ? html`<${Shelf} brief />`
      : box && html`<p class="hint box-facts">
        ${[box.tone, ...suitability(box), freshness(box)].map(
          (fact) => fact && html`<bdi>${fact}</bdi>`,
        )}
      </p>`}
    <${Alternatives} />
    ${reign && html`<${CarriedOver} reign=${reign} />`}
  </div>`;
}

const StandingLimits = () => hasLimits(useTable().view) && html`<${CarriedOver} />`;

const Wishes = () => html`<div class="row wishes">
  <${MoveButtons} moves=${movesOf(useTable().view, "wish")} />
</div>`;

/** @param {{emblem: string, rules?: boolean}} props */
export function TableLobby({ emblem, rules }) {
  const { open } = useTable();
  const stranded = useIsStranded();
  return html`<main class="lobby">
    <${Invitation} />
    <div class="lobby-hall">
      <${Title} emblem=${emblem} wide cramped=${stranded} />
      ${stranded
        ? html`<${Troubleshooting} />`
        : html`<${FitText} class="lobby-company"><${LobbyPlayers} /><${OptionsSummary} /><//>`}
      <${StandingLimits} />
      <${Controls} rules=${rules}>
        <${IconButton}
          icon="smartphone" label=${t("No phone?")} onClick=${() => open(html`<${GuestSheet} />`)}
        />
      <//>
    </div>
  </main>`;
}

/** @param {{emblem: string, rules?: boolean}} props */
export function PhoneLobby({ emblem, rules }) {
  const { view, open } = useTable();
  const stranded = useIsStranded();
  if (view.show?.teaching) {
    return html`<${LookAtTheTv}><${TeachNote} /><//><${Controls} rules=${rules} />`;
  }
  if (view.banner && !view.game) {
    return html`<${RoomLobby} rules=${rules}><${Wishes} /><//>`;
  }
  // With no TV, the first phone is what everyone else scans.
  const inviting = view.host && view.people.length === 1;
  return html`<main class="scroll stack" tabindex="0">
      ${inviting && html`<${Invitation} />`}
      ${inviting && !moveOf(view, "start")
        ? html`<${Alternatives} />`
        : html`<${Title} emblem=${emblem} />
          <${LobbyPlayers} />
          <${Wishes} />
          <${OptionsSummary} />
          <${StandingLimits} />`}
      ${stranded && html`<${Troubleshooting} />`}
    </main>
    <${Controls} rules=${rules}>
      <${IconButton}
        icon="smartphone" label=${t("Invite")} onClick=${() => open(html`<${InvitationSheet} />`)}
      />
    <//>`;
}
