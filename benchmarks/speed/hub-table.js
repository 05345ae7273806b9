// A table on the hub: its screen and six phones.
import { Buffer } from "node:buffer";
import { performance } from "node:perf_hooks";
import { setTimeout as sleep } from "node:timers/promises";
import { Client, post, timed } from "./client.js";

const NAMES = ["Anne", "Bess", "Cecily", "Dudley", "Edmund", "Frances"];
const STRAGGLER_MS = 25;

/** Every seat is a person's, so that nothing moves but by a tap. */
export const GAMES = { story: {}, henry: { henry: "person", wives: 5 } };

/** @typedef {{client: Client, view: any, id: string, kind: string, advances: boolean}} Offer */
/** @typedef {Offer & {value?: unknown}} Choice */
/** @typedef {(offers: Offer[]) => Choice | undefined} Style How a table picks its moves. */

/** @template T @param {T[]} items @returns {T | undefined} */
export const anyOf = (items) => items[Math.floor(Math.random() * items.length)];

/** Plays game after game. @type {Style} */
export const atRandom = (offers) =>
  anyOf(offers.filter((offer) => offer.advances || offer.kind === "again"));

export class HubTable {
  /** @param {Client[]} clients The screen comes first. */
  constructor(clients) {
    this.clients = clients;
  }

  /**
   * @param {number} port @param {string} mode @param {object} options
   * @param {boolean} patches Whether its clients ask for them, as our pages do.
   */
  static async gather(port, mode, options, patches = true) {
    const { code, host_token } = await post(port, "/api/tables", { mode, options });
    const tokens = [host_token];
    for (const name of NAMES) {
      tokens.push((await post(port, `/api/tables/${code}/seats`, { name })).token);
    }
    const joining = tokens.map(async (token) => {
      const client = new Client(port, "", ["view", "patch"]);
      await Promise.all([client.nextView(), client.connect({ table: code, token, patches })]);
      return client;
    });
    return new HubTable(await Promise.all(joining));
  }

  /** @param {number} port @param {string} mode @param {object} options */
  static async start(port, mode, options, patches = true) {
    const table = await HubTable.gather(port, mode, options, patches);
    await table.tap();
    return table;
  }

  get status() {
    return this.clients[0].view.status;
  }

  /** The mean size of its clients' whole views. */
  get viewBytes() {
    const sizes = this.clients.map((client) => Buffer.byteLength(JSON.stringify(client.view)));
    return sizes.reduce((sum, size) => sum + size) / sizes.length;
  }

  /**
   * Makes one move, and times it until the last client has its new view.
   * @param {boolean} hurried Whether moves come so fast that the hub may hold a view back.
   */
  async tap(style = atRandom, hurried = true) {
    const choice = style(this.#offers());
    if (!choice) throw new Error("The table has no move to make.");
    const shown = Promise.all(this.clients.map((client) => client.nextView()));
    const tapped = performance.now();
    const answer = await choice.client.ask("move", { id: choice.id, value: choice.value });
    if (!answer.ok) throw new Error(`${choice.kind}: ${answer.error.message}`);
    await Promise.race([shown, sleep(STRAGGLER_MS)]);
    // A view that has not changed is not sent. A refusal comes after any that is on its way.
    const silent = this.clients.filter((client) => hurried && client.arrived < tapped);
    await Promise.all(silent.map((client) => client.ask("move", { id: "none" })));
    return timed(this.clients, tapped);
  }

  /** @returns {Offer[]} */
  #offers() {
    return this.clients.flatMap((client) => {
      const { view } = client;
      return view.moves.map((/** @type {object} */ move) => ({ ...move, client, view }));
    });
  }
}
