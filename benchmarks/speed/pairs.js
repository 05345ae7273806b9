// Scenarios that compare two tables. They take turns, so that a busy moment slows both alike.
import { setTimeout as sleep } from "node:timers/promises";
import { anyOf, atRandom, GAMES, HubTable } from "./hub-table.js";
import { RivalTable } from "./rival-table.js";

// boardgame.io writes after it has answered. A rest keeps that out of the next tap's time.
const REST_MS = 8;
const WARM_UP = 100;
const WINDOW = 20;
const NOTES_A_CARD = 9;
const NOTE = "She swore before the court that the letter was forged, and nobody believed her.";

/** @typedef {import("./client.js").Tap} Tap */
/** @typedef {import("./hub-table.js").Style} Style */
/** @typedef {keyof typeof GAMES} Mode */

/** @param {number} moves @param {...() => Promise<Tap>} taps @returns {Promise<Tap[][]>} */
async function inTurns(moves, ...taps) {
  const found = taps.map(() => /** @type {Tap[]} */ ([]));
  for (let move = 0; move < moves; move++) {
    for (const [index, tap] of taps.entries()) {
      await sleep(REST_MS);
      found[index].push(await tap());
    }
  }
  return found;
}

/** @param {{hub: number, rival: number, mode: Mode, moves: number}} settings */
export async function versusRival({ hub, rival, mode, moves }) {
  const ours = await HubTable.start(hub, mode, GAMES[mode]);
  const whole = await HubTable.start(hub, mode, GAMES[mode], false);
  let bytes = 0;
  for (let move = 0; move < WARM_UP; move++) {
    await ours.tap();
    bytes += ours.viewBytes / WARM_UP;
  }
  // Node compiles what runs often, so it gets a longer start, in a match of its own.
  const practice = await RivalTable.start(rival, bytes);
  for (let move = 0; move < 3 * WARM_UP; move++) await practice.tap();
  const theirs = await RivalTable.start(rival, bytes);
  return inTurns(moves, () => ours.tap(), () => whole.tap(), () => theirs.tap());
}

/** @param {{hubs: number[], moves: number}} settings */
export async function twoHubs({ hubs, moves }) {
  const taps = [];
  for (const hub of hubs) {
    const tables = await oneOfEach(hub);
    let move = 0;
    taps.push(() => tables[move++ % tables.length].tap());
  }
  return inTurns(moves, ...taps);
}

/** @param {{hubs: number[], mode: Mode, moves: number}} settings */
export async function oneGameOnEach({ hubs, mode, moves }) {
  const tables = await Promise.all(hubs.map((hub) => HubTable.start(hub, mode, GAMES[mode])));
  const taps = tables.map((table) => () => table.tap());
  await inTurns(WARM_UP, ...taps);
  return inTurns(moves, ...taps);
}

/** @param {{hub: number}} settings */
export async function finishedGames({ hub }) {
  for (const table of await oneOfEach(hub)) {
    while (table.status !== "over") await table.tap();
  }
  return [];
}

/** @param {number} hub */
const oneOfEach = (hub) =>
  Promise.all(Object.entries(GAMES).map(([mode, options]) => HubTable.start(hub, mode, options)));

/** Ways to make a game last. @type {Record<Mode, {options: object, style: Style}>} */
const LONG = {
  story: {
    options: { minutes: 600 },
    style(offers) {
      const note = anyOf(offers.filter((offer) => offer.kind === "note"));
      const wanted = note && note.view.card?.notes?.length < NOTES_A_CARD;
      return wanted ? { ...note, value: NOTE } : atRandom(offers);
    },
  },
  henry: {
    options: GAMES.henry,
    style(offers) {
      const harmful = (/** @type {any} */ offer) => offer.target && Math.random() < 0.97;
      return atRandom(offers.filter((offer) => !harmful(offer))) ?? atRandom(offers);
    },
  },
};

/**
 * The moves round the 10th of a new game, and round the 500th of an old one.
 * @param {{hub: number, mode: Mode, games: number}} settings
 */
export async function longGame({ hub, mode, games }) {
  const { options, style } = LONG[mode];
  const [early, late] = [/** @type {Tap[]} */ ([]), /** @type {Tap[]} */ ([])];
  while (early.length < games * WINDOW) {
    const old = await HubTable.start(hub, mode, options);
    for (let move = 0; move < 500 - WINDOW / 2 && old.status === "playing"; move++) {
      await old.tap(style);
    }
    if (old.status !== "playing") continue;
    const young = await HubTable.start(hub, mode, options);
    const taps = await inTurns(WINDOW, () => young.tap(style), () => old.tap(style));
    if (old.clients[0].view.game > 1 || old.status !== "playing") continue;
    early.push(...taps[0]);
    late.push(...taps[1]);
  }
  return [early, late];
}
