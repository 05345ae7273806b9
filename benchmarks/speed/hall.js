// Many tables at a move a second each: alone, and then while any bots play at other tables.
import { readFileSync } from "node:fs";
import { performance } from "node:perf_hooks";
import { setTimeout as sleep } from "node:timers/promises";
import { atRandom, GAMES, HubTable } from "./hub-table.js";

const OPENING_MOVES = 8;
const AT_ONCE = 5;
const BOTS = { bots: "hard", wives: 5, pace: 1 };

/** @param {Record<"hub" | "pid" | "tables" | "botTables" | "seconds", number>} settings */
export async function hall({ hub, pid, tables, botTables, seconds }) {
  const games = Object.entries(GAMES);
  const seated = await several(tables, async (index) => {
    const table = await HubTable.start(hub, ...games[index % games.length]);
    for (let move = 0; move < OPENING_MOVES; move++) await table.tap();
    return table;
  });
  const alone = await play(seated, seconds, pid);
  if (!botTables) return [alone];

  const watched = await several(botTables, () => watchers(hub));
  let botMoves = 0;
  for (const table of watched) {
    keepPlaying(table, () => botMoves++);
    await sleep(1000 / botTables);
  }
  botMoves = 0;
  return [alone, { ...(await play(seated, seconds, pid)), botMoves }];
}

/** @param {number} count @param {(index: number) => Promise<HubTable>} seat */
async function several(count, seat) {
  const tables = [];
  while (tables.length < count) {
    const length = Math.min(AT_ONCE, count - tables.length);
    const batch = Array.from({ length }, (_, index) => seat(tables.length + index));
    tables.push(...(await Promise.all(batch)));
  }
  return tables;
}

/** @param {HubTable[]} tables @param {number} seconds @param {number} pid */
async function play(tables, seconds, pid) {
  const [start, before] = [performance.now(), usage(pid)];
  const playing = tables.map(async (table) => {
    const taps = [];
    for (let second = 0; second < seconds; second++) {
      const wait = start + 1000 * (second + Math.random()) - performance.now();
      if (wait > 0) await sleep(wait);
      const tap = await table.tap(atRandom, false);
      // A tap that the one before held up has that wait counted, or a slow hub would look fast.
      taps.push({ ...tap, ms: tap.ms + Math.max(-wait, 0) });
    }
    return taps;
  });
  const taps = (await Promise.all(playing)).flat();
  const after = usage(pid);
  return { taps, cpuMs: after.cpuMs - before.cpuMs, peakBytes: after.peakBytes };
}

/** A table at which everyone only watches. @param {number} hub */
async function watchers(hub) {
  const table = await HubTable.gather(hub, "henry", BOTS);
  for (const phone of table.clients.slice(1)) {
    await table.tap((offers) => offers.find((o) => o.client === phone && o.wish === "watch"));
  }
  return table;
}

/** @param {HubTable} table @param {() => void} onMove */
async function keepPlaying({ clients: [screen] }, onMove) {
  for (;;) {
    const next = screen.nextView();
    const { moves } = screen.view;
    const move = moves.find((/** @type {any} */ { kind }) => kind === "start" || kind === "again");
    if (move) await screen.ask("move", { id: move.id });
    else onMove();
    await next;
  }
}

/** A process's CPU time and peak memory, as Linux tells them. @param {number} pid */
function usage(pid) {
  const fields = readFileSync(`/proc/${pid}/stat`, "utf8").split(") ")[1].split(" ");
  const peak = /VmHWM:\s*(\d+)/.exec(readFileSync(`/proc/${pid}/status`, "utf8"));
  const [user, system] = fields.slice(11, 13).map(Number);
  return { cpuMs: 10 * (user + system), peakBytes: 1024 * Number(peak?.[1]) };
}
