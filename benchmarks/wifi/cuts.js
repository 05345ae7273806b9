// Tables that play over slow Wi-Fi, which is cut again and again.
import { performance } from "node:perf_hooks";
import { setTimeout as sleep } from "node:timers/promises";
import { anyOf, GAMES } from "../speed/hub-table.js";
import { Phone } from "./phone.js";
import { Router } from "./router.js";
import { until, WitnessedTable } from "./witnesses.js";

const PATIENCE_MS = 30_000;
/** Where the cuts fall, in turn: on a tap that is on its way, on its answer, and between moves. */
const MOMENTS = ["tap", "answer", "rest"];

/** @typedef {{mode: keyof typeof GAMES, silently: boolean}} Case */
/** @typedef {{hub: number, air: Required<import("./router.js").Air>}} Network */
/** @typedef {{seconds: number, secondsApart: number}} Schedule */
/** @typedef {{at: number, seat: number, before: number[], refusal?: string}} Tap */

/** Each case has a table and a router of its own. @param {Network & Schedule & {cases: Case[]}} settings */
export function playThroughCuts({ cases, ...settings }) {
  return Promise.all(cases.map((each) => play({ ...settings, ...each })));
}

/** @param {Network & Schedule & Case} settings */
async function play({ hub, air, mode, silently, seconds, secondsApart }) {
  const table = await WitnessedTable.gather(hub, mode, GAMES[mode]);
  await table.play();
  const router = await Router.open(hub, air);
  const phones = table.witnesses.map(({ place }) => new Phone(router.port, place));
  const isCurrent = (/** @type {number} */ seat) => phones[seat].agreesWith(table.witnesses[seat]);
  await until(() => phones.every((_phone, seat) => isCurrent(seat)));

  /** @type {Tap[]} */
  const taps = [];
  /** @type {number[]} */
  const cuts = [];
  const cut = async () => {
    await router.cut(silently);
    cuts.push(performance.now());
  };
  const start = performance.now();
  while (performance.now() < start + 1000 * seconds) {
    const isDue = performance.now() >= start + 1000 * secondsApart * (cuts.length + 1);
    const moment = isDue ? MOMENTS[cuts.length % MOMENTS.length] : undefined;
    const offer = (moment && cuts.length % 2 && typed(table, cuts.length)) || table.anyMove();
    if (!offer) throw new Error("The table has no move to make.");
    const { seat } = offer;
    // Nobody taps what they have not seen. And a cut is only of use on a phone that is connected.
    const isReady = () => isCurrent(seat) && (!moment || phones[seat].backAfter(cuts.at(-1)));
    if (!(await until(isReady, PATIENCE_MS))) throw new Error("A phone never caught up.");

    const [at, before] = [performance.now(), table.counts];
    const answer = phones[seat].tap(offer);
    const hubHasIt = () => table.counts[seat] > before[seat];
    if (moment === "tap") await sleep((1000 * air.delay) / 2).then(cut);
    if (moment === "answer") await until(hubHasIt, PATIENCE_MS).then(cut);
    const refusal = await Promise.race([answer, sleep(PATIENCE_MS, "no answer")]);
    if (moment === "rest") await sleep(1000 * air.delay).then(cut);
    await sleep(Math.max(at + 1000 - performance.now(), 0));
    await table.catchUp();
    taps.push({ at, seat, before, refusal });
  }
  const isBack = (/** @type {Phone} */ phone, /** @type {number} */ seat) =>
    isCurrent(seat) && phone.backAfter(cuts.at(-1));
  if (!(await until(() => phones.every(isBack), PATIENCE_MS))) {
    throw new Error("A phone never came back.");
  }
  return findings(table, phones, taps, cuts);
}

/**
 * A move that is listed again at once under a new id, so that nothing but the page's own care keeps
 * it from being doubled.
 * @param {WitnessedTable} table @param {number} number
 */
function typed(table, number) {
  const offer = anyOf(table.offers.filter(({ kind }) => kind === "note" || kind === "rename"));
  return offer && { ...offer, value: `Typed ${number}` };
}

/** @param {WitnessedTable} table @param {Phone[]} phones @param {Tap[]} taps @param {number[]} cuts */
function findings(table, phones, taps, cuts) {
  const moves = taps.map(({ at, seat, before, refusal }, index) => {
    const after = taps[index + 1]?.before ?? table.counts;
    const shown = phones.flatMap((phone, each) => {
      if (after[each] === before[each]) return [];
      const ms = phone.firstShowed(table.witnesses[each].prints.slice(before[each]), at) - at;
      return [{ ms, connected: phone.wasConnected(at, at + ms, cuts) }];
    });
    const own = phones[seat].firstShowed(table.witnesses[seat].prints.slice(before[seat]), at);
    const connected = shown.filter((each) => each.connected);
    const slowest = (/** @type {{ms: number}[]} */ some) => Math.max(...some.map(({ ms }) => ms));
    return {
      // A move uses up its id, so each time that it is made, its player's view changes.
      timesMade: after[seat] - before[seat],
      refusal: refusal ?? null,
      allMs: slowest(shown),
      connectedMs: phones[seat].wasConnected(at, own, cuts) ? slowest(connected) : null,
    };
  });
  return {
    moves,
    cuts: cuts.length,
    returnsMs: cuts.flatMap((cut) => phones.map((phone) => phone.backAfter(cut) - cut)),
    strayViews: phones.flatMap((phone, seat) => phone.strays(table.witnesses[seat])).length,
  };
}
