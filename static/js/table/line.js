// The line to one table: patches in, taps out, and dialling again. It needs no page, and runs in Node.
import { immutableJSONPatch } from "../../vendor/json-patch.js";
import { Taps } from "./taps.js";

/** Refusals that asking again will not change. */
const FINAL = ["wrong_token", "no_table", "damaged"];
const OFFLINE = { code: "offline", message: "" };

const DIAL_MS = 4000;
/** The wait before dialling is random, up to a limit that trebles from the first to the last. */
const FIRST_WAIT_MS = 125;
const LAST_WAIT_MS = 3000;
/** A slow dial counts towards the wait, but leaves this much of it to spread a crowd out. */
const SPREAD_MS = 1000;
/** How long a line may be silent: at rest, when the hub pings every 5 s; after a tap; in a check. */
const SILENCE_MS = { resting: 7500, tapped: 3000, checking: 1200 };
/** A timer this late was held up with the whole page, and so was whatever the hub sent. */
const LATE_MS = 400;
/** How long a closed line stays to deliver its last taps. */
const LINGER_MS = 30_000;

/**
 * @typedef {object} Dialling
 * @property {typeof import("socket.io-client").io} io
 * @property {string} [url] The hub's, if it is not the page's.
 * @property {() => {table: string, token?: string, language?: string}} auth
 * @property {{carriesWebSockets?: boolean}} [network] What lines on one network learn of it.
 */

/** Dials again by itself until it is closed or dismissed. */
export class Line {
  /** Never changed in place. Parts that a patch leaves alone keep their identity. @type {View | undefined} */
  view;
  /** Whether `view` is known to be current. */
  live = false;
  /** Why the hub will not have this client. @type {HubError | undefined} */
  dismissal;
  /** Why the hub will not have it for now. @type {HubError | undefined} */
  setback;

  #dialling;
  /** @type {import("socket.io-client").Socket | undefined} */
  #socket;
  #taps = new Taps();
  /** The `base` of the next patch. Nothing while a whole view is awaited. @type {number | undefined} */
  #base;
  /** Dials in a row that have brought no view. */
  #failures = 0;
  /** When a dial began that has yet to bring a view. @type {number | undefined} */
  #dialledAt;
  #checking = false;
  #closed = true;
  #silentAt = Infinity;
  #timers = { dial: 0, silence: 0, linger: 0 };
  #onChange = () => {};

  /** @param {Dialling} dialling */
  constructor(dialling) {
    this.#dialling = { network: {}, ...dialling };
  }

  /** @param {() => void} onChange */
  open(onChange) {
    this.#onChange = onChange;
    this.#closed = false;
    this.dial();
  }

  /** It first delivers any taps that it has taken, as a shared screen may be covered at once. */
  close() {
    this.#onChange = () => {};
    this.#closed = true;
    if (this.#taps.count) this.#timers.linger = setTimeout(() => this.#end(), LINGER_MS);
    else this.#end();
  }

  /** Always a new socket: one that slept can look connected long after it has died. */
  dial() {
    if (this.dismissal) return;
    this.#hangUp();
    const { io, url, auth, network } = this.#dialling;
    // Polling first gets past a WebSocket that hangs, but takes more round trips. So it is used
    // until a WebSocket has worked, and then for every third try, starting with the second.
    const direct = network.carriesWebSockets && this.#failures % 3 !== 1;
    const socket = io(url, {
      auth: { ...auth(), patches: true },
      transports: direct ? ["websocket"] : ["polling", "websocket"],
      forceNew: true,
      reconnection: false,
      timeout: DIAL_MS,
    });
    const { engine } = socket.io;
    engine.on("open", () => (network.carriesWebSockets = direct));
    engine.on("upgrade", () => (network.carriesWebSockets = true));
    engine.on("packet", () => socket === this.#socket && this.#listen());
    socket.on("view", (view) => this.#takeView(view));
    socket.on("patch", (patch) => this.#takePatch(patch));
    socket.on("dismissed", ({ error }) => this.#end(error));
    socket.on("disconnect", () => this.#lose());
    socket.on("connect_error", (/** @type {Error & {data?: {error?: HubError}}} */ { data }) => {
      if (data?.error && FINAL.includes(data.error.code)) this.#end(data.error);
      else this.#lose(data?.error);
    });
    this.#socket = socket;
    this.#dialledAt = Date.now();
    this.#listen();
    this.#update({ live: false });
  }

  /**
   * For when the device may have slept or changed network. A line that answers is kept.
   * @param {boolean} [inCrowd] Whether every phone in the hall may be doing the same.
   */
  check(inCrowd = false) {
    if (this.#checking || this.dismissal) return;
    if (this.live) {
      this.#checking = true;
      this.#resync();
      this.#allowSilence(SILENCE_MS.checking);
    } else if (inCrowd) this.#dialWithin(LAST_WAIT_MS);
    else this.dial();
  }

  /**
   * Waits for the hub's answer, through any number of cuts.
   * @param {MoveView} move @param {unknown} [value]
   * @returns {Promise<HubError | undefined>} The refusal, if there is one. Two are the line's own,
   *   and need words: `offline` was not sent, and `unsure` may or may not have been played.
   */
  async send(move, value) {
    if (!this.live || this.#closed) return OFFLINE;
    const answer = this.#taps.add(move, value);
    this.#sendTaps();
    return answer;
  }

  /** Sends an event that needs no answer, if the line is up. @param {string} event @param {object} body */
  tell(event, body) {
    if (this.#socket?.connected) this.#socket.emit(event, body);
  }

  /** @param {View} view */
  #takeView(view) {
    this.#base = this.#failures = 0;
    this.#dialledAt = undefined;
    this.#checking = false;
    this.#listen();
    this.#update({ view, live: true, setback: undefined });
    this.#sendTaps();
  }

  /** @param {{base: number, ops: import("immutable-json-patch").JSONPatchDocument}} patch */
  #takePatch({ base, ops }) {
    if (this.#base === undefined) return;
    if (base !== this.#base) return this.#resync();
    try {
      this.view = immutableJSONPatch(this.view, ops);
    } catch {
      return this.#resync();
    }
    this.#base += 1;
    this.#onChange();
  }

  #resync() {
    this.#base = undefined;
    this.#socket?.emit("resync");
    this.#update({ live: false });
  }

  #sendTaps() {
    if (this.#closed && !this.#taps.count) return this.#end();
    if (!this.live) return;
    this.#taps.send(this.view?.moves ?? [], (message, onAnswer) => {
      this.#allowSilence(SILENCE_MS.tapped);
      this.#socket?.emit("move", message, (/** @type {{error?: HubError}} */ answer) => {
        onAnswer(answer);
        this.#listen();
        this.#sendTaps();
      });
    });
  }

  /** Starts to count the line's silence afresh. */
  #listen() {
    const { checking, tapped, resting } = SILENCE_MS;
    this.#silentAt = Infinity;
    this.#allowSilence(this.#checking ? checking : this.live && this.#taps.count ? tapped : resting);
  }

  /** Takes the line for dead unless it is heard within this time, or any sooner one. @param {number} ms */
  #allowSilence(ms) {
    if (!this.#socket || Date.now() + ms >= this.#silentAt) return;
    this.#silentAt = Date.now() + ms;
    clearTimeout(this.#timers.silence);
    this.#timers.silence = setTimeout(() => {
      if (Date.now() - this.#silentAt < LATE_MS) return this.#lose();
      this.#silentAt = Infinity;
      this.#allowSilence(SILENCE_MS.checking);
    }, ms);
  }

  /** @param {HubError} [setback] */
  #lose(setback) {
    if (!this.live && !this.#checking) this.#failures += 1;
    const limit = Math.min(FIRST_WAIT_MS * 3 ** this.#failures, LAST_WAIT_MS);
    const spent = this.#dialledAt === undefined ? 0 : Date.now() - this.#dialledAt;
    this.#dialWithin(setback ? LAST_WAIT_MS : Math.min(limit, Math.max(limit - spent, SPREAD_MS)));
    this.#update({ live: false, setback });
  }

  /** At a random moment, so that phones which were cut off together come back apart. @param {number} ms */
  #dialWithin(ms) {
    this.#hangUp();
    this.#timers.dial = setTimeout(() => this.dial(), Math.random() * ms);
  }

  #hangUp() {
    clearTimeout(this.#timers.dial);
    clearTimeout(this.#timers.silence);
    const socket = this.#socket;
    this.#socket = this.#base = undefined;
    this.#checking = false;
    this.#taps.recall();
    const transport = socket?.off().disconnect().io.engine.transport;
    // The library leaves one that is still opening, and a browser opens only one at a time.
    if (transport?.name === "websocket") transport.close();
  }

  /** @param {HubError} [dismissal] */
  #end(dismissal = this.dismissal) {
    clearTimeout(this.#timers.linger);
    this.#hangUp();
    this.#taps.refuseAll(dismissal ?? { code: "unsure", message: "" });
    this.#update({ live: false, dismissal });
  }

  /** @param {Partial<Line>} change */
  #update(change) {
    Object.assign(this, change);
    this.#onChange();
  }
}
