// A phone's page: take a seat or ask for one back, then play.
import { games } from "../games/catalogue.js";
import { getTable, petitionForSeat } from "../lib/api.js";
import { formatList, t } from "../lib/i18n.js";
import { joinAudience, takeSeat } from "../lib/joining.js";
import { html, useEffect, useState } from "../lib/preact.js";
import { enterSeated, forgetTable, useKeys, withOwnSeat } from "../lib/tokens.js";
import { Connecting, NoTable } from "../table/outside.js";
import { ErrorMessage, Splash } from "../ui/components.js";
import { useAttempt, useLanguage, useOwnLanguage, useRequest } from "../ui/hooks.js";
import { LanguagePicker } from "../ui/language-picker.js";
import { loadOnDemand } from "../ui/load-on-demand.js";
import { WithLooks } from "../ui/looks-button.js";
import { NameForm } from "../ui/name-form.js";

/** @typedef {{code: string, keys: Keys, setKeys: (change: Keys) => void}} Visitor */

const TABLE_POLL_MS = 5000;

const Device = loadOnDemand(() => import("../table/device.js"));
const Petition = loadOnDemand(() => import("../table/requests/seat-back.js"));
const MemberScreen = loadOnDemand(
  () => import("../table/audience/member-screen.js"),
  "/static/css/audience.css",
);

/** @param {{code: string}} props */
export default function JoinPage({ code }) {
  const [keys, setKeys] = useKeys(code);
  const [news, setNews] = useState(/** @type {HubError | undefined} */ (undefined));
  const visitor = { code, keys, setKeys };
  /** @param {HubError} error */
  function turnAway(error) {
    setNews(error);
    setKeys({ petition: undefined });
  }
  /** The hub has let go of this phone's guests too. @param {HubError} error */
  function loseSeat(error) {
    if (error.moved_to) return follow(code, error.moved_to, keys);
    setNews(error);
    const guests = keys.screen ? undefined : keys.guests;
    setKeys({ own: undefined, screen: undefined, intake: undefined, guests });
  }
  if (keys.own) return html`<${Device}
    games=${games} wide=${false} onSeatLost=${loseSeat} ...${visitor}
  />`;
  if (keys.audience) return html`<${MemberScreen} games=${games} onGone=${setNews} ...${visitor} />`;
  if (keys.petition) return html`<${Petition}
    asked=${keys.petition} onRefused=${turnAway} ...${visitor}
  />`;
  return html`<${WithLooks}><${Door} news=${news} ...${visitor} /><//>`;
}

/**
 * The organiser has moved this phone's players, whose tokens go with them.
 * @param {string} from @param {string} to @param {Keys} keys
 */
function follow(from, to, { own, screen, guests }) {
  forgetTable(from);
  enterSeated(to, { own, screen, guests });
}

/** @param {Visitor & {news?: HubError}} props */
function Door({ code, keys, setKeys, news }) {
  const [missing, setMissing] = useState(/** @type {HubError | undefined} */ (undefined));
  if (missing?.room) return location.replace(`/room/${missing.room}`);
  // Asking on and on for a wrong code would use up this address's allowance of mistakes.
  return missing
    ? html`<${NoTable} error=${missing} />`
    : html`<${Welcome} onMissing=${setMissing} ...${{ code, keys, setKeys, news }} />`;
}

/** @param {Visitor & {news?: HubError, onMissing: (error: HubError) => void}} props */
function Welcome({ code, keys, setKeys, news, onMissing }) {
  const { value: table, error } = useRequest(() => getTable(code), [code], TABLE_POLL_MS);
  const asking = useAttempt();
  const [onlyWatching, watch] = useState(false);
  useLanguage(useOwnLanguage() ?? table?.language);
  useEffect(() => (error && error.code !== "offline" ? onMissing(error) : undefined), [error]);
  // Half of the page's scripts, fetched while a name is being typed.
  useEffect(() => void (table && Device.fetchAhead()), [Boolean(table)]);
  if (!table) return html`<${Connecting} setback=${error} />`;

  const token = keys.screen ?? keys.host;
  /** @param {HubError} refusal */
  function forgetDeadToken(refusal) {
    if (refusal.code === "wrong_token") setKeys({ [keys.screen ? "screen" : "host"]: undefined });
    return Promise.reject(refusal);
  }
  /** @param {string} name */
  const sit = async (name) =>
    setKeys(withOwnSeat(keys, await takeSeat(code, name, token).catch(forgetDeadToken)));
  /** @param {string} name */
  const lookOn = async (name) => setKeys({ audience: (await joinAudience(code, name)).token });
  /** @param {SeatId} seat */
  const askBack = (seat) =>
    asking.attempt(async () =>
      setKeys({ petition: await petitionForSeat(code, seat, token).catch(forgetDeadToken) }),
    );
  /** @param {HubError} refusal */
  const remedy = ({ seat }) =>
    seat && html`<button type="button" class="button" onClick=${() => askBack(seat)}>
      ${t("That’s me: ask for my seat back")}
    </button>`;
  const watching = table.full || onlyWatching;

  const names = table.seats.map(({ name }) => name);
  return html`<${Splash} icon=${games.emblemOf(table.mode)} title=${table.title}>
    <p class="lead">
      ${names.length
        ? t("At table {code}: {names}.", { code, names: formatList(names) })
        : t("You are the first at table {code}.", { code })}
    </p>
    ${news?.code === "left" && !asking.error
      ? html`<p role="status">${news.message}</p>`
      : html`<${ErrorMessage} error=${asking.error ?? news} />`}
    ${table.full && html`<p role="status">${t("Every seat is taken, but the audience has a part to play.")}</p>`}
    <${NameForm}
      key=${watching} draft="name" label=${t("Your name")} remedy=${remedy}
      action=${watching ? t("Join the audience") : t("Take a seat")}
      onName=${watching ? lookOn : sit}
    />
    ${!table.full && names.length > 0 &&
    html`<button class="button quiet" onClick=${() => watch(!watching)}>
      ${watching ? t("I would rather play") : t("I would rather be in the audience")}
    </button>`}
    ${names.length > 0 &&
    html`<details>
      <summary>${t("I already had a seat here")}</summary>
      <div class="stack">
        ${table.seats.map(
          ({ seat, name }) => html`<button
            key=${seat} class="button" onClick=${() => askBack(seat)}
          >
            ${t("I am {name}", { name })}
          </button>`,
        )}
      </div>
    </details>`}
    <${LanguagePicker} />
    <nav class="links"><a href="/table/${code}">${t("Use this as the table screen")}</a></nav>
  <//>`;
}
