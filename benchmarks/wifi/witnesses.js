// A table as the hub has it: a direct socket on each token, which is sent whole views.
import { createHash } from "node:crypto";
import { setTimeout as sleep } from "node:timers/promises";
import { io } from "socket.io-client";
import { post } from "../speed/client.js";
import { atRandom } from "../speed/hub-table.js";

const NAMES = ["Anne", "Bess", "Cecily", "Dudley", "Edmund", "Frances"];

/** @typedef {{table: string, token: string}} Place */
/** @typedef {{seat: number, id: string, kind: string, takes?: string, value?: unknown}} Offer */

/** Equal for equal views, in whatever order their keys are. @param {object} view */
export function fingerprint(view) {
  const sorted = (/** @type {string} */ _key, /** @type {any} */ value) =>
    value?.constructor === Object
      ? Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)))
      : value;
  return createHash("sha1").update(JSON.stringify(view, sorted)).digest("base64");
}

/** @param {() => unknown} isSo @param {number} [ms] @returns {Promise<boolean>} If in time. */
export async function until(isSo, ms = Infinity) {
  for (const end = Date.now() + ms; !isSo(); await sleep(5)) if (Date.now() > end) return false;
  return true;
}

/** @param {number} port @param {object} auth @param {object} [options] */
export const socketTo = (port, auth, options) =>
  io(`http://127.0.0.1:${port}`, {
    auth,
    transports: ["websocket"],
    forceNew: true,
    reconnection: false,
    ...options,
  });

export class Witness {
  /** @type {any[]} */
  views = [];
  /** @type {string[]} */
  #prints = [];

  /** @param {number} hub @param {Place} place */
  constructor(hub, place) {
    this.place = place;
    this.socket = socketTo(hub, place).on("view", (view) => this.views.push(view));
  }

  get view() {
    return this.views.at(-1);
  }

  /** The fingerprint of each of its views. */
  get prints() {
    this.#prints.push(...this.views.slice(this.#prints.length).map(fingerprint));
    return this.#prints;
  }
}

export class WitnessedTable {
  /** @param {Witness[]} witnesses The screen's comes first. A `seat` is an index of these. */
  constructor(witnesses) {
    this.witnesses = witnesses;
  }

  /** @param {number} hub @param {string} mode @param {object} options @param {number} [people] */
  static async gather(hub, mode, options, people = NAMES.length) {
    const { code, host_token } = await post(hub, "/api/tables", { mode, options });
    const tokens = [host_token];
    for (const name of NAMES.slice(0, people)) {
      tokens.push((await post(hub, `/api/tables/${code}/seats`, { name })).token);
    }
    const witnesses = tokens.map((token) => new Witness(hub, { table: code, token }));
    await until(() => witnesses.every((witness) => witness.view));
    return new WitnessedTable(witnesses);
  }

  /** @returns {Offer[]} */
  get offers() {
    return this.witnesses.flatMap(({ view }, seat) =>
      view.moves.map((/** @type {object} */ move) => ({ ...move, seat })),
    );
  }

  /** How many views each witness has had. */
  get counts() {
    return this.witnesses.map((witness) => witness.views.length);
  }

  /** One that advances the game, or starts another. @returns {Offer | undefined} */
  anyMove() {
    return atRandom(this.offers);
  }

  /** Makes a move over a direct socket. @param {Offer} [offer] */
  async play(offer = this.anyMove()) {
    if (!offer) throw new Error("The table has no move to make.");
    const answer = await this.witnesses[offer.seat].socket.emitWithAck("move", { id: offer.id });
    if (!answer.ok) throw new Error(`${offer.kind}: ${answer.error.message}`);
    await this.catchUp();
  }

  /** A refusal comes after any view that is on its way. */
  catchUp() {
    return Promise.all(this.witnesses.map(({ socket }) => socket.emitWithAck("move", { id: "" })));
  }

  close() {
    for (const { socket } of this.witnesses) socket.disconnect();
  }
}
