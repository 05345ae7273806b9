// The page behind a room's QR code: give a name, and be shown to a table.
import { games } from "../games/catalogue.js";
import { requestJson } from "../lib/api.js";
import { t } from "../lib/i18n.js";
import { insist, ticket } from "../lib/joining.js";
import { html, useEffect, useState } from "../lib/preact.js";
import { allKeys, enterSeated, storeKeys } from "../lib/tokens.js";
import { Connecting } from "../table/outside.js";
import { Banner, BannerLabel } from "../ui/banner.js";
import { Splash } from "../ui/components.js";
import { useLanguage, useOwnLanguage, useRequest } from "../ui/hooks.js";
import { LanguagePicker } from "../ui/language-picker.js";
import { WithLooks } from "../ui/looks-button.js";
import { NameForm } from "../ui/name-form.js";

/** @typedef {SeatKey & {table: string}} Arrival */

const POLL_MS = 5000;

/** @param {string} one @param {string} other */
const isSameName = (one, other) =>
  one.trim().localeCompare(other.trim(), undefined, { sensitivity: "accent" }) === 0;

/**
 * A seat that this browser already holds, which may have been moved to another table since.
 * @param {RoomSummary} room @param {Record<string, Keys>} held
 */
function findSeat({ tables }, held) {
  for (const { own, screen, guests } of tables.map(({ code }) => held[code] ?? {})) {
    const table = tables.find(({ seats }) => seats.some(({ seat }) => seat === own?.seat));
    if (table) return { table: table.code, keys: { own, screen, guests } };
  }
  return undefined;
}

/** @param {{code: string}} props */
export default function RoomDoorPage({ code }) {
  const [missing, setMissing] = useState(/** @type {HubError | undefined} */ (undefined));
  // Asking on and on for a wrong code would use up this address's allowance of mistakes.
  if (!missing) return html`<${Door} code=${code} onMissing=${setMissing} />`;
  return html`<${Splash} icon="padlock" title=${t("This room cannot be opened")}>
    <p>${missing.message}</p>
    <a class="button primary" href="/">${t("Enter another code")}</a>
  <//>`;
}

/** @param {{code: string, onMissing: (error: HubError) => void}} props */
function Door({ code, onMissing }) {
  /** @type {{value?: RoomSummary, error?: HubError}} */
  const { value: room, error } = useRequest(() => requestJson(`rooms/${code}`), [code], POLL_MS);
  useLanguage(useOwnLanguage() ?? room?.language);
  useEffect(() => {
    if (error && !["offline", "rate"].includes(error.code)) onMissing(error);
  }, [error]);
  const [held] = useState(allKeys);
  const seated = room && findSeat(room, held);
  useEffect(() => (seated ? enterSeated(seated.table, seated.keys) : undefined), [seated?.table]);
  if (!room || seated) return html`<${Connecting} setback=${error} />`;
  return html`<${WithLooks}><${Welcome} room=${room} /><//>`;
}

/** @param {{room: RoomSummary}} props */
function Welcome({ room }) {
  const [late, setLate] = useState(/** @type {Arrival | null} */ (null));
  const [doubted, doubt] = useState("");
  /** @param {Arrival} arrival */
  const enter = ({ table, seat, token }) => enterSeated(table, { own: { seat, token } });
  /** @param {string} name */
  const namesakes = (name) =>
    room.tables.filter(({ seats }) => seats.some((seat) => isSameName(seat.name, name)));
  /** @param {string} name */
  async function sit(name) {
    if (name !== doubted && namesakes(name).length) {
      doubt(name);
      const message = t(
        "Someone called {name} is already in this room. If that is someone else, tap “Find me a table” again.",
        { name },
      );
      return Promise.reject({ code: "namesake", message });
    }
    /** @type {Arrival} */
    const arrival = await insist(`rooms/${room.code}/seats`, undefined, { name, ticket: ticket("ticket") });
    storeKeys(arrival.table, { own: { seat: arrival.seat, token: arrival.token } });
    /** @type {TableSummary} */
    const { status } = await insist(`tables/${arrival.table}`, arrival.token);
    // A lobby shows the banner itself, and a game that has begun does not.
    if (status === "lobby") enter(arrival);
    else setLate(arrival);
  }
  /** @param {HubError} refusal */
  const remedy = ({ code }) =>
    code === "namesake" &&
    html`<p>${t("If that is you, pick your table and ask for your seat back.")}</p>
      <${TableLinks} tables=${namesakes(doubted)} />`;

  if (late) {
    return html`<main class="splash">
      <h1>${t("Welcome")}</h1>
      <p class="lead">${t("Your table has already begun. Go and join them.")}</p>
      <${Banner} banner=${room.tables.find(({ code }) => code === late.table)?.banner} />
      <button class="button primary" onClick=${() => enter(late)}>
        ${t("I have found my table")}
      </button>
    </main>`;
  }
  const occupied = room.tables.filter(({ seats }) => seats.length);
  return html`<${Splash} icon=${games.emblemOf(room.mode)} title=${room.title}>
    <p class="lead">${t("Give your name, and you will be shown to a table.")}</p>
    <${NameForm}
      draft="name" label=${t("Your name")} action=${t("Find me a table")} onName=${sit}
      remedy=${remedy}
    />
    ${occupied.length > 0 &&
    html`<details>
      <summary>${t("I already had a seat here")}</summary>
      <${TableLinks} tables=${occupied} />
    </details>`}
    <${LanguagePicker} />
  <//>`;
}

/** @param {{tables: RoomTableSummary[]}} props */
const TableLinks = ({ tables }) =>
  html`<div class="banner-choices">
    ${tables.map(
      ({ code, banner }) => html`<a key=${code} href="/join/${code}">
        <${BannerLabel} banner=${banner} />
      </a>`,
    )}
  </div>`;
