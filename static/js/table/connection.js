// A page's line to a table: it follows the device's sleep and language, and shows taps as taken.
import { io } from "../../vendor/socket.io.js";
import { t } from "../lib/i18n.js";
import { onOwnLanguage, ownLanguage } from "../lib/own-language.js";
import { useEffect, useMemo, useState } from "../lib/preact.js";
import { onWake } from "../lib/wake.js";
import { showAsTaken } from "../ui/taken.js";
import { Line } from "./line.js";

/** A shorter gap in the page's timers may be no more than a weak TV's stall. */
const SLEEP_MS = 10_000;

/** @type {Record<string, () => string>} */
const LINES_REFUSALS = {
  offline: () => t("This screen is reconnecting. Try again in a moment."),
  unsure: () => t("The connection broke as this was sent. See whether it arrived before you send it again."),
};

const network = {};

export class Connection extends Line {
  /** Whether its player has chosen to leave, so that being dismissed is no surprise. */
  leaving = false;
  /** How many taps are shown as waiting for the hub. */
  sending = 0;
  /** Whether the device has slept since `view` was current. */
  slept = false;

  /** @type {TvReport | undefined} */
  #report;
  #onChange = () => {};

  /** @param {string} code @param {string | undefined} token */
  constructor(code, token) {
    super({ io, network, auth: () => ({ table: code, token, language: ownLanguage() }) });
    this.token = token;
  }

  /** @param {() => void} onChange @returns {() => void} Closes the connection. */
  open(onChange) {
    this.#onChange = onChange;
    let wasLive = false;
    super.open(() => {
      // The hub forgets a TV with its socket.
      if (this.live && !wasLive && this.#report) this.tell("tv", this.#report);
      wasLive = this.live;
      this.slept &&= !this.live;
      onChange();
    });
    const stopWatching = onWake(({ gapMs, online }) => {
      this.check(online);
      this.slept ||= gapMs > SLEEP_MS;
    });
    const stopListening = onOwnLanguage(() => this.dial());
    return () => {
      stopWatching();
      stopListening();
      this.#onChange = () => {};
      this.close();
    };
  }

  /** Connects again after giving way to newer windows. Only a tap may, or they would fight. */
  reclaim() {
    this.dismissal = undefined;
    this.dial();
  }

  /**
   * @param {MoveView} move @param {unknown} [value]
   * @returns {Promise<HubError | undefined>} The refusal, if there is one.
   */
  async send(move, value) {
    this.leaving = move.kind === "leave";
    const answer = super.send(move, value);
    if (showAsTaken(answer)) this.#count(answer);
    const refusal = await answer;
    return refusal && { ...refusal, message: LINES_REFUSALS[refusal.code]?.() ?? refusal.message };
  }

  /** Tells the hub that this is a TV, and what it is doing. @param {TvReport} state */
  report = (state) => this.tell("tv", (this.#report = state));

  /** @param {Promise<unknown>} answer */
  async #count(answer) {
    this.sending += 1;
    this.#onChange();
    await answer;
    this.sending -= 1;
    this.#onChange();
  }
}

/**
 * Whether a player must be told of it. Without words to keep, a tap that may have been played
 * already needs no more than one that came too late: the screen has moved on.
 * @param {HubError} refusal @param {MoveView} move
 */
export const needsWords = ({ code }, move) => Boolean(move.takes) || !["stale", "unsure"].includes(code);

/**
 * A connection for as long as it is wanted. A new token starts with no view, so that one
 * player's secrets never linger on another's screen.
 * @param {string} code @param {string | undefined} token @param {boolean} [wanted]
 */
export function useConnection(code, token, wanted = true) {
  const [, redraw] = useState({});
  const connection = useMemo(() => new Connection(code, token), [code, token, wanted]);
  useEffect(() => (wanted ? connection.open(() => redraw({})) : undefined), [connection]);
  return connection;
}
