// Acts when main.js or one of its imports is lost on the way, so that none of the client runs.
(() => {
  const notice = /** @type {HTMLElement} */ (document.getElementById("not-loaded"));
  notice.querySelector("button")?.addEventListener("click", () => location.reload());

  document.querySelector("script[type=module]")?.addEventListener("error", () => {
    const [visit] = /** @type {PerformanceNavigationTiming[]} */ (performance.getEntriesByType("navigation"));
    // Only once, as in lib/second-try.js, since the fault may be one that stays.
    if (visit?.type === "navigate") location.reload();
    else notice.classList.remove("patient");
  });
})();
