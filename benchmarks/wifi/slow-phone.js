// A busy table at which one phone is slow, in turns with one at which none is.
import { performance } from "node:perf_hooks";
import { setTimeout as sleep } from "node:timers/promises";
import { GAMES } from "../speed/hub-table.js";
import { Phone } from "./phone.js";
import { Router } from "./router.js";
import { until, WitnessedTable } from "./witnesses.js";

const REST_MS = 15;
const PATIENCE_MS = 60_000;

/** @typedef {{hub: number, mode: keyof typeof GAMES, air: import("./router.js").Air}} Seating */

/** @param {Seating & {stalls: boolean, seconds: number, rounds: number}} settings */
export async function slowPhone({ hub, mode, air, stalls, seconds, rounds }) {
  const [calm, troubled] = [await seat({ hub, mode, air: {} }), await seat({ hub, mode, air })];
  const { table, router, last: slow } = troubled;
  const witness = table.witnesses.at(-1);

  const found = { calm: [], troubled: [], backlog: 0, currentMs: 0 };
  for (let round = 0; round < rounds; round++) {
    if (stalls) await router.stall();
    const start = performance.now();
    while (performance.now() < start + 1000 * seconds) {
      found.calm.push(await timeMove(calm));
      found.troubled.push(await timeMove(troubled));
    }
    const end = performance.now();
    await router.resume();
    if (!(await until(() => slow.agreesWith(witness), PATIENCE_MS))) {
      throw new Error("The slow phone never caught up.");
    }
    found.backlog = Math.max(found.backlog, slow.shown.filter(({ at }) => at > end).length);
    found.currentMs = Math.max(found.currentMs, slow.shown.at(-1).at - end);
  }
  return { ...found, redials: slow.returns.length - 1, strayViews: slow.strays(witness).length };
}

/** The last phone is behind a router, and the others are not. @param {Seating} settings */
async function seat({ hub, mode, air }) {
  const table = await WitnessedTable.gather(hub, mode, GAMES[mode]);
  const router = await Router.open(hub, air);
  const others = table.witnesses.slice(0, -1).map(({ place }) => new Phone(hub, place));
  const last = new Phone(router.port, table.witnesses.at(-1).place);
  await table.play();
  await allCurrent([...others, last], table);
  return { table, router, others, last };
}

/** Until the last of the others has it. @param {{table: WitnessedTable, others: Phone[]}} seated */
async function timeMove({ table, others }) {
  await sleep(REST_MS);
  const [offer, at] = [table.anyMove(), performance.now()];
  await table.play(offer);
  await allCurrent(others, table);
  return { ms: Math.max(at, ...others.map((phone) => phone.shown.at(-1).at)) - at };
}

/** @param {Phone[]} phones @param {WitnessedTable} table */
function allCurrent(phones, { witnesses }) {
  return until(() => phones.every((phone, seat) => phone.agreesWith(witnesses[seat])));
}
