// The moves that the hub has yet to answer, kept in order so that each can be sent again.

/** A tap that was on this many lines as they broke may be what breaks them. */
const MOST_SENDS = 8;

/**
 * @typedef {object} Tap
 * @property {MoveView} move
 * @property {unknown} value
 * @property {Promise<HubError | undefined>} answer
 * @property {(refusal?: HubError) => void} settle
 * @property {{id: string, value: unknown, tap: string}} [message] Never changed once it is sent.
 * @property {number} sends
 * @property {boolean} [onItsWay] On the present line.
 */

/** @typedef {(message: object, onAnswer: (answer: {error?: HubError}) => void) => void} Emit */

/** @param {MoveView} one @param {MoveView} other */
const isSameMove = (one, other) =>
  one.id === other.id || (Boolean(one.takes) && one.kind === other.kind && one.target === other.target);

const randomName = () =>
  Array.from(crypto.getRandomValues(new Uint32Array(3)), (part) => part.toString(36)).join("-");

export class Taps {
  /** @type {Tap[]} */
  #waiting = [];

  get count() {
    return this.#waiting.length;
  }

  /** @param {MoveView} move @param {unknown} value */
  add(move, value) {
    // Someone who tires of waiting and taps again means it once.
    const last = this.#waiting.filter((tap) => isSameMove(tap.move, move)).at(-1);
    if (last && JSON.stringify(last.value) === JSON.stringify(value)) return last.answer;
    /** @type {Tap["settle"]} */
    let settle = () => {};
    /** @type {Tap["answer"]} */
    const answer = new Promise((resolve) => (settle = resolve));
    this.#waiting.push({ move, value, answer, settle, sends: 0 });
    return answer;
  }

  /** Sends all that can go now. @param {MoveView[]} listed @param {Emit} emit */
  send(listed, emit) {
    for (const [place, tap] of this.#waiting.entries()) {
      if (tap.onItsWay) continue;
      const { move, value } = tap;
      // An id is good for one use, so quick edits go one by one, each with the id then listed.
      const ahead = this.#waiting.slice(0, place);
      if (move.takes && ahead.some((other) => isSameMove(other.move, move))) return;
      const { id } = listed.find((other) => isSameMove(other, move)) ?? move;
      tap.message ??= { id, value, tap: randomName() };
      tap.onItsWay = true;
      tap.sends += 1;
      emit(tap.message, ({ error }) => {
        // A hub that has restarted has forgotten the tap, and may itself have used up the id.
        const unsure = error?.code === "stale" && tap.sends > 1;
        this.#settle(tap, unsure ? { ...error, code: "unsure" } : error);
      });
    }
  }

  /** The line has broken, so what was on its way must go again. */
  recall() {
    for (const tap of this.#waiting) {
      tap.onItsWay = false;
      if (tap.sends >= MOST_SENDS) this.#settle(tap, { code: "unsure", message: "" });
    }
  }

  /** @param {HubError} refusal */
  refuseAll(refusal) {
    for (const tap of this.#waiting) this.#settle(tap, refusal);
  }

  /** @param {Tap} tap @param {HubError} [refusal] */
  #settle(tap, refusal) {
    this.#waiting = this.#waiting.filter((other) => other !== tap);
    tap.settle(refusal);
  }
}
