// A hall of tables in mid-game, whose one router restarts.
import { readFileSync } from "node:fs";
import { performance } from "node:perf_hooks";
import { setTimeout as sleep } from "node:timers/promises";
import { GAMES } from "../speed/hub-table.js";
import { Phone } from "./phone.js";
import { Router } from "./router.js";
import { until, Witness, WitnessedTable } from "./witnesses.js";

const OPENING_MOVES = 12;
const PATIENCE_MS = 60_000;
/** For the hub to forget what it charged the address for the connections before. */
const CALM_MS = 15_000;

/** @typedef {{silently: boolean, seconds: number}} Outage */
/** @typedef {Record<"hub" | "pid" | "tables", number> & {air: import("./router.js").Air}} Hall */

/** @param {Hall & {outages: Outage[]}} settings */
export async function routerRestarts({ hub, pid, tables, air, outages }) {
  const router = await Router.open(hub, air);
  const games = Object.entries(GAMES);
  /** @type {Phone[][]} */
  const hall = [];
  while (hall.length < tables) {
    const table = await WitnessedTable.gather(hub, ...games[hall.length % games.length]);
    for (let move = 0; move < OPENING_MOVES; move++) await table.play();
    hall.push(table.witnesses.map(({ place }) => new Phone(router.port, place)));
    table.close();
  }
  const phones = hall.flat();

  const found = [];
  for (const [index, { silently, seconds }] of outages.entries()) {
    // Every view goes out of date during the outage, as each table is locked or unlocked.
    const locked = index % 2 === 0;
    const hosts = hall.map(([screen]) => new Witness(hub, screen.place));
    await until(() => hosts.every((host) => host.view) && phones.every((phone) => phone.isLive));
    await sleep(CALM_MS);

    await router.refuse(silently);
    await router.cut(silently);
    await Promise.all([sleep(1000 * seconds), ...hosts.map(turnLockAndLeave)]);
    const cpuBefore = cpuMs(pid);
    await router.admit();
    const back = performance.now();

    await until(() => phones.every((phone) => phone.backAfter(back)), PATIENCE_MS);
    const current = phones.filter((phone) => phone.backAfter(back) && phone.view.locked === locked);
    found.push({
      phones: phones.length,
      arrivalsMs: current.map((phone) => phone.backAfter(back) - back),
      cpuMs: cpuMs(pid) - cpuBefore,
    });
  }
  return found;
}

/** @param {Witness} host */
async function turnLockAndLeave({ socket, view }) {
  const { id } = view.moves.find((/** @type {any} */ { kind }) => /^(un)?lock$/.test(kind));
  await socket.emitWithAck("move", { id });
  socket.disconnect();
}

/** A process's CPU time, as Linux tells it. @param {number} pid */
function cpuMs(pid) {
  const fields = readFileSync(`/proc/${pid}/stat`, "utf8").split(") ")[1].split(" ");
  return 10 * (Number(fields[11]) + Number(fields[12]));
}
