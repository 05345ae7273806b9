// Banners over any game: seat requests, the organiser, and being away.
import { t } from "../lib/i18n.js";
import { html } from "../lib/preact.js";
import { Icon } from "../ui/components.js";
import { useStored } from "../ui/hooks.js";
import { loadOnDemand } from "../ui/load-on-demand.js";
import { moveOf, useTable } from "./context.js";
import { MoveButton } from "./parts/move-button.js";

const RequestBanners = loadOnDemand(() => import("./requests/banners.js"));
const Message = loadOnDemand(() => import("./console/message-banner.js"));

/** Requests for a seat or the host's role, and players who need a screen. */
export function Requests() {
  const { view, keys } = useTable();
  const any = view.petitions.length || keys.intake || view.people.some((one) => one.screenless);
  return any && html`<${RequestBanners} />`;
}

/**
 * The organiser's word, the facilitator's, and this table's call. The region stays, so that it is
 * read out.
 */
export function OrganiserNotices() {
  const { notice, calling, message } = useTable().view;
  const [dismissed, dismiss] = useStored("notice", "");
  return html`<div class="organiser" role="status">
    ${notice && notice.id !== dismissed &&
    html`<section key=${notice.id} class="notice parchment">
      <${Icon} name="ringing-bell" />
      <p><span class="eyebrow">${t("From the organiser")}</span><bdi>${notice.text}</bdi></p>
      <button class="button quiet" onClick=${() => dismiss(notice.id)}>${t("Dismiss")}</button>
    </section>`}
    ${message && html`<${Message} />`}
    ${calling &&
    html`<p class="called marked">
      <${Icon} name="ringing-bell" />${t("The organiser has been called.")}
    </p>`}
  </div>`;
}

export function AwayBanner() {
  const move = moveOf(useTable().view, "come_back");
  return move && html`<section class="banner">
    <p>${t("You are away. The game goes on without you.")}</p>
    <${MoveButton} move=${move} />
  </section>`;
}
