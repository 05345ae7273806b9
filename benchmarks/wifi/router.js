// A proxy before the hub. It runs in the Python process that started this one: see driving.py.
import process from "node:process";
import { createInterface } from "node:readline";

const answers = createInterface({ input: process.stdin })[Symbol.asyncIterator]();

/** @param {...unknown} words @returns {Promise<number>} The proxy's port, once it is done. */
export async function order(...words) {
  process.stdout.write(`${JSON.stringify(words)}\n`);
  const { done, value } = await answers.next();
  if (done) process.exit(1);
  return Number(value);
}

/** @typedef {{delay?: number, bits_a_second?: number}} Air As `Proxy` takes it. */

export class Router {
  /** @param {number} port */
  constructor(port) {
    this.port = port;
  }

  /** @param {number} hub @param {Air} air */
  static async open(hub, air) {
    return new Router(await order("open", { hub_port: hub, ...air }));
  }

  /** @param {boolean} silently */
  cut = (silently) => order("cut", this.port, { silently });
  /** @param {boolean} silently */
  refuse = (silently) => order("refuse", this.port, { silently });
  admit = () => order("admit", this.port, {});
  stall = () => order("stall", this.port, {});
  resume = () => order("resume", this.port, {});
}
