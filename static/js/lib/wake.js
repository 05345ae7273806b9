// Noticing that the device has slept or changed network.

const TICK_MS = 500;
const SLEPT_MS = 3000;

/**
 * Calls back whenever the device may have slept or changed network. No one sign is enough:
 * some phones fire no event, and only a gap in their timers gives them away.
 * @param {(sign: {gapMs: number, online: boolean}) => void} callback It is told how long the timers
 *   stood still, and whether the sign was the network's return.
 * @returns {() => void} Stops watching.
 */
export function onWake(callback) {
  let lastTick = Date.now();
  /** @param {Event} [event] */
  const wake = (event) => {
    const gapMs = Date.now() - lastTick;
    lastTick = Date.now();
    if (!document.hidden) callback({ gapMs, online: event?.type === "online" });
  };
  /** @param {PageTransitionEvent} event */
  const restored = (event) => event.persisted && wake();
  const timer = setInterval(() => {
    if (Date.now() - lastTick > SLEPT_MS) wake();
    lastTick = Date.now();
  }, TICK_MS);

  document.addEventListener("visibilitychange", wake);
  addEventListener("online", wake);
  addEventListener("pageshow", restored);
  return () => {
    clearInterval(timer);
    document.removeEventListener("visibilitychange", wake);
    removeEventListener("online", wake);
    removeEventListener("pageshow", restored);
  };
}
