// Loads a page again if the Wi-Fi dropped one of its files, which a browser never asks for twice.

/** @param {HTMLLinkElement} link */
function hasArrived({ sheet }) {
  try {
    return Boolean(sheet?.cssRules.length);
  } catch {
    return false;
  }
}

/** Only once, since the fault may be one that stays. @returns Whether it will. */
export function loadAgain() {
  const [visit] = /** @type {PerformanceNavigationTiming[]} */ (performance.getEntriesByType("navigation"));
  const isFirstTry = visit?.type === "navigate";
  if (isFirstTry) location.reload();
  return isFirstTry;
}

/** For a module, which runs only once the page's stylesheets have arrived or failed. */
export const lacksStyles = () =>
  ![...document.querySelectorAll("link")].filter(({ rel }) => rel === "stylesheet").every(hasArrived);
