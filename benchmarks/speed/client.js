// The least of Socket.IO that both servers need, so that the driver takes little of the machine.
import { Buffer } from "node:buffer";
import { performance } from "node:perf_hooks";
import { applyPatch } from "rfc6902";
import WebSocket from "ws";

const PING = Buffer.from("2");

export class Client {
  /** The size of the latest view or patch, and when it came. */
  bytes = 0;
  arrived = 0;
  onView = () => {};
  /** They are parsed only after the timing. @type {Buffer[]} */
  #unread = [];
  /** @type {any} */
  #view;
  #socket;
  #prefix;
  /** @type {((body: any) => void)[]} */
  #awaiting = [];

  /**
   * @param {number} port
   * @param {string} prefix The namespace and a comma, or nothing.
   * @param {string[]} events Those that carry a view or a patch.
   */
  constructor(port, prefix, events) {
    const starts = events.map((event) => `42${prefix}["${event}"`);
    this.#prefix = prefix;
    this.#socket = new WebSocket(`ws://127.0.0.1:${port}/socket.io/?EIO=4&transport=websocket`);
    this.#socket.on("close", () => {
      throw new Error("The server hung up.");
    });
    this.#socket.on("message", (/** @type {Buffer} */ frame) => {
      const head = frame.toString("latin1", 0, 32);
      if (starts.some((start) => head.startsWith(start))) {
        [this.bytes, this.arrived] = [frame.length, performance.now()];
        if (!head.includes('"patch"')) this.#unread = [];
        this.#unread.push(frame);
        this.onView();
      } else if (frame.equals(PING)) {
        this.#socket.send("3");
      } else if (head.startsWith("44")) {
        throw new Error(`The server refused a connection: ${frame}`);
      } else if (!head.startsWith("42")) {
        this.#awaiting.shift()?.(parse(frame));
      }
    });
  }

  /** @param {object} auth */
  async connect(auth) {
    await this.#answer();
    this.#socket.send(`40${this.#prefix}${JSON.stringify(auth)}`);
    await this.#answer();
    return this;
  }

  get view() {
    for (const [event, body] of this.#unread.splice(0).map(parse)) {
      if (event !== "patch") this.#view = body;
      else if (applyPatch(this.#view, body.ops).some(Boolean)) throw new Error("A patch failed.");
    }
    return this.#view;
  }

  /** @param {...unknown} event */
  emit(...event) {
    this.#socket.send(`42${this.#prefix}${JSON.stringify(event)}`);
  }

  /** @param {...unknown} event @returns {Promise<any>} Its acknowledgement. */
  async ask(...event) {
    this.#socket.send(`42${this.#prefix}1${JSON.stringify(event)}`);
    return (await this.#answer())[0];
  }

  /** @returns {Promise<void>} */
  nextView() {
    return new Promise((resolve) => (this.onView = resolve));
  }

  /** @returns {Promise<any>} */
  #answer() {
    return new Promise((resolve) => this.#awaiting.push(resolve));
  }
}

/** @param {Buffer} frame */
function parse(frame) {
  const text = frame.toString();
  return JSON.parse(text.slice(text.search(/[[{]/)));
}

/** @param {number} port @param {string} path @param {object} body @returns {Promise<any>} */
export async function post(port, path, body) {
  const response = await globalThis.fetch(`http://127.0.0.1:${port}${path}`, {
    method: "POST",
    headers: { "Content-Type": "application/json" },
    body: JSON.stringify(body),
  });
  if (!response.ok) throw new Error(`${path}: ${await response.text()}`);
  return response.json();
}

/** @typedef {{ms: number, bytes: number}} Tap Until the last view came; the mean size sent. */

/** @param {Client[]} clients @param {number} tapped @returns {Tap} */
export function timed(clients, tapped) {
  return {
    ms: Math.max(tapped, ...clients.map((client) => client.arrived)) - tapped,
    bytes: clients.reduce((sum, client) => sum + client.bytes, 0) / clients.length,
  };
}
