// A room's screen, for the projector: its QR code, every table's progress, and the crownings.
import { formatList, t, tn } from "../lib/i18n.js";
import { html, useEffect, useState } from "../lib/preact.js";
import { useAlarm } from "../owner/calls.js";
import { NoKey, OwnerPage, Sheet, useOwnerPage } from "../owner/page.js";
import { getProgress } from "../owner/room/api.js";
import { RoomControls } from "../owner/room/controls.js";
import { RoomInvitation, SmallRoomInvitation } from "../owner/room/invitation.js";
import { MoveSheet } from "../owner/room/sheets.js";
import { TableCard } from "../owner/room/table-card.js";
import { Connecting } from "../table/outside.js";
import { ErrorMessage, Splash } from "../ui/components.js";
import { useLanguage, useRequest } from "../ui/hooks.js";
import { FitText } from "../ui/overflow.js";

const POLL_MS = 1500;
/** How many more columns of tables there are than rows. At first, the QR code takes some room. */
const SPREAD = { gathering: 0.65, playing: 1.5, over: 1.5 };

/** @param {{code: string}} props */
export default function RoomPage({ code }) {
  const [refusal, refuse] = useState(/** @type {HubError | undefined} */ (undefined));
  // Asking on and on with a wrong key would use up this address's allowance of mistakes.
  if (refusal?.code === "wrong_token") return html`<${NoKey} />`;
  if (refusal) {
    return html`<${Splash} icon="padlock" title=${t("This room cannot be opened")}>
      <p>${refusal.message}</p>
      <a class="button primary" href="/hall">${t("Back to the hall")}</a>
    <//>`;
  }
  return html`<${OwnerPage} title=${t("Room {code}", { code })}>
    <${Room} code=${code} onRefused=${refuse} />
  <//>`;
}

/** @param {RoomTableProgress[]} tables */
function stageOf(tables) {
  const waiting = tables.filter(({ games, seats }) => !games && seats.length);
  // One table that starts early must not take the QR code from all the rest.
  if (waiting.length > tables.filter(({ games }) => games).length) return "gathering";
  if (tables.some(({ status }) => status === "playing")) return "playing";
  return tables.some(({ crowning }) => crowning) ? "over" : "gathering";
}

/** @param {{code: string, onRefused: (error: HubError) => void}} props */
function Room({ code, onRefused }) {
  const { open } = useOwnerPage();
  const [version, setVersion] = useState({});
  const { value: room, error } = useRequest(() => getProgress(code), [version], POLL_MS);
  const refresh = () => setVersion({});
  // The whole room reads this screen.
  useLanguage(room?.plan.language);
  useEffect(() => {
    if (error && ["wrong_token", "no_room", "damaged"].includes(error.code)) onRefused(error);
  }, [error]);
  const callers = (room?.tables ?? []).flatMap(({ calling, banner }) =>
    calling && banner ? [banner.name] : [],
  );
  const call = callers.length
    ? tn("{tables} is calling.", "{tables} are calling.", callers.length, {
        tables: formatList(callers),
      })
    : "";
  useAlarm(call, t("Room {code}", { code }));
  if (!room) return html`<${Connecting} setback=${error} />`;

  const stage = stageOf(room.tables);
  const used = room.tables.filter(({ seats, crowning }) => seats.length || crowning);
  const shown = stage === "over" ? used : room.tables;
  const down = Math.max(1, Math.round(Math.sqrt(shown.length / SPREAD[stage])));
  const across = Math.ceil(shown.length / down);
  const invite = () =>
    open(html`<${Sheet} title=${t("Invite a player")}><${RoomInvitation} code=${code} /><//>`);
  /** @param {SeatName} person */
  const move = (person) => open(html`<${MoveSheet} onChange=${refresh} ...${{ room, person }} />`);
  return html`<main class="room" data-stage=${stage}>
    <header>
      <a class="button quiet" href="/hall">${t("The hall")}</a>
      <h1>${stage === "over" ? t("The crownings") : room.title}</h1>
      <p class="lead">${summary(stage, used)}</p>
      ${stage === "playing" && html`<${SmallRoomInvitation} code=${code} onClick=${invite} />`}
      <${ErrorMessage} error=${error} />
      <p class="unseen" role="alert">${call}</p>
    </header>
    ${stage === "gathering" && html`<${RoomInvitation} code=${code} />`}
    <${FitText} class="room-board">
      <ul class="room-tables" aria-label=${t("Tables")} style=${{ "--across": String(across) }}>
        ${shown.map(
          (table) => html`<${TableCard}
            key=${table.code} table=${table} onPerson=${move} onChange=${refresh}
          />`,
        )}
      </ul>
    <//>
    <${RoomControls} room=${room} onChange=${refresh} />
  </main>`;
}

/** @param {ReturnType<typeof stageOf>} stage @param {RoomTableProgress[]} tables Those in use. */
function summary(stage, tables) {
  const people = tables.flatMap(({ seats }) => seats).length;
  const finished = tables.filter(({ crowning }) => crowning).length;
  if (stage === "gathering") {
    return people
      ? tn("{n} person is seated. Tap a name to move them.", "{n} people are seated. Tap a name to move them.", people)
      : t("Nobody is seated yet.");
  }
  if (stage === "playing" && finished) {
    return tn("{n} table of {all} has finished.", "{n} tables of {all} have finished.", finished, {
      all: tables.length,
    });
  }
  return `${tn("{n} table", "{n} tables", tables.length)} · ${tn("{n} player", "{n} players", people)}`;
}
