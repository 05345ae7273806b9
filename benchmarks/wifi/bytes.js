// What whole games cost each screen, as patches and as whole views.
import { Agent } from "node:http";
import { setTimeout as sleep } from "node:timers/promises";
import { socketTo, until, WitnessedTable } from "./witnesses.js";

/** Keeps a socket under its limit of moves, and lets it confirm what it has been sent. */
const REST_MS = 10;
const LAST_VIEWS_MS = 200;

/** A socket whose every byte from the hub is counted, from its handshake on. */
class Meter extends Agent {
  messages = 0;

  /** @param {number} hub @param {object} auth */
  constructor(hub, auth) {
    super();
    this.socket = socketTo(hub, auth, { agent: this }).onAny(() => this.messages++);
  }

  /** @param {...unknown} where */
  createConnection(...where) {
    return (this.wire = super.createConnection(...where));
  }

  get reading() {
    return { bytes: this.wire.bytesRead, messages: this.messages };
  }
}

/** @param {{hub: number, mode: string, options: object, people: number, games: number}} settings */
export async function wholeGames({ hub, mode, options, people, games }) {
  const found = [];
  while (found.length < games) {
    const table = await WitnessedTable.gather(hub, mode, options, people);
    const pairs = table.witnesses.map(({ place }) => ({
      whole: new Meter(hub, place),
      patched: new Meter(hub, { ...place, patches: true }),
    }));
    const meters = pairs.flatMap(Object.values);
    await until(() => meters.every((meter) => meter.messages));
    while (table.witnesses[0].view.status !== "over") {
      // With none, it is a bot's turn.
      const offer = table.anyMove();
      if (offer) await pairs[offer.seat].patched.socket.emitWithAck("move", { id: offer.id });
      await sleep(REST_MS);
      await table.catchUp();
    }
    await sleep(LAST_VIEWS_MS);
    found.push(pairs.map((pair) => ({ whole: pair.whole.reading, patched: pair.patched.reading })));
    table.close();
    for (const meter of meters) meter.socket.disconnect();
  }
  return found;
}
