// A phone that runs the pages' own connection code, and remembers what it showed and when.
import { Agent } from "node:http";
import { performance } from "node:perf_hooks";
import { io } from "socket.io-client";
import { Line } from "../../static/js/table/line.js";
import { fingerprint } from "./witnesses.js";

/** @typedef {import("./witnesses.js").Witness} Witness */

export class Phone {
  /** @type {{at: number, view: object, print?: string}[]} */
  shown = [];
  /** Each moment at which it was first sent a view on a new connection. @type {number[]} */
  returns = [];
  #line;
  /** @type {Agent | undefined} */
  #polls;

  /** @param {number} port @param {import("./witnesses.js").Place} place */
  constructor(port, place) {
    this.place = place;
    const url = `http://127.0.0.1:${port}`;
    this.#line = new Line({ url, auth: () => place, io: this.#dial });
    this.#line.open(() => {
      if (this.view !== this.shown.at(-1)?.view) {
        this.shown.push({ at: performance.now(), view: this.view });
      }
    });
  }

  /** As in a browser, polls share HTTP connections. @param {string} url @param {object} options */
  #dial = (url, options) => {
    this.#polls?.destroy();
    this.#polls = new Agent({ keepAlive: true });
    const socket = io(url, { ...options, transportOptions: { polling: { agent: this.#polls } } });
    return socket.once("view", () => this.returns.push(performance.now()));
  };

  get view() {
    return this.#line.view;
  }

  /** As far as it knows. */
  get isLive() {
    return this.#line.live;
  }

  /** @param {import("./witnesses.js").Offer} offer @returns {Promise<string | undefined>} A refusal's code. */
  async tap({ id, value }) {
    const move = this.view.moves.find((/** @type {{id: string}} */ each) => each.id === id);
    return (await this.#line.send(move, value))?.code;
  }

  /** @param {Witness} witness */
  agreesWith(witness) {
    return this.isLive && printOf(this.shown.at(-1)) === witness.prints.at(-1);
  }

  /** What it has shown that the hub never had. @param {Witness} witness */
  strays(witness) {
    return this.shown.filter((each) => !witness.prints.includes(printOf(each)));
  }

  /** When it first showed any of these views. @param {string[]} prints @param {number} since */
  firstShowed(prints, since) {
    const first = this.shown.find((each) => each.at >= since && prints.includes(printOf(each)));
    return first?.at ?? Infinity;
  }

  /** When it was next connected anew, if it has been. @param {number} [moment] */
  backAfter(moment = 0) {
    return this.returns.find((at) => at > moment);
  }

  /** All the while, and in truth. @param {number} from @param {number} to @param {number[]} cuts */
  wasConnected(from, to, cuts) {
    return cuts.every((cut) => cut > to || this.backAfter(cut) <= from);
  }
}

/** Left until it is needed, so that it is in no timing. @param {Phone["shown"][number]} shown */
function printOf(shown) {
  return (shown.print ??= fingerprint(shown.view));
}
