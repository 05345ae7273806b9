// Marks the control that was just used for as long as the hub has not answered.

/** A quicker answer finds the control only held down, so that nothing flickers. */
const SLOW_MS = 150;

/** The event that is being handled, or was last. @type {Event | undefined} */
let latest;
/** The last answer that each control waits for. @type {WeakMap<Element, Promise<unknown>>} */
const awaited = new WeakMap();

for (const type of ["click", "input", "change", "submit"])
  addEventListener(type, (event) => (latest = event), true);

/** Whatever has the handler that is running, or the button that submitted it. */
const controlInUse = () =>
  latest?.currentTarget instanceof Element &&
  (/** @type {SubmitEvent} */ (latest).submitter ?? latest.currentTarget);

/**
 * Call it while the tap is being handled. Inside `data-secret`, the whole group is marked, so that
 * a neighbour cannot see which was chosen. With `data-anonymous`, nothing may show at all.
 * @param {Promise<unknown>} answer
 * @returns {boolean} Whether the page may say that a tap is on its way.
 */
export function showAsTaken(answer) {
  const control = controlInUse();
  if (!control || control.matches("[data-anonymous]")) return false;
  const marked = control.closest("[data-secret]") ?? control;
  const timer = setTimeout(() => marked.setAttribute("data-taken", "slow"), SLOW_MS);
  const clear = () => {
    clearTimeout(timer);
    if (awaited.get(marked) === answer) marked.removeAttribute("data-taken");
  };
  awaited.set(marked, answer);
  marked.toggleAttribute("data-taken", true);
  answer.then(clear, clear);
  return true;
}
