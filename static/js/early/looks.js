// Applies the looks that this phone's owner chose, before the first paint and whenever they change.
// Each is an attribute of <html>, with a stylesheet that is fetched only once it is chosen.
(() => {
  const KEY = "companion:looks";
  const root = document.documentElement;
  const { src } = /** @type {HTMLScriptElement} */ (document.currentScript);
  const moreContrast = matchMedia("(prefers-contrast: more)");
  /** @type {Record<keyof Looks, Record<string, string>>} Each choice's stylesheet. */
  const STYLESHEETS = {
    size: { 125: "large", 150: "large", 200: "large" },
    typeface: { plain: "plain" },
    theme: { light: "light" },
    contrast: { high: "contrast" },
  };
  /** @type {Set<string>} */
  const fetched = new Set();
  /** @type {Looks} */
  let chosen = {};

  /** @param {string} name */
  function fetchStylesheet(name) {
    if (fetched.has(name)) return;
    fetched.add(name);
    const link = `<link rel="stylesheet" href="${new URL(`../../css/looks/${name}.css`, src)}">`;
    // Only a link that the parser meets holds back the first paint in every browser.
    if (document.currentScript) document.write(link);
    else document.head.insertAdjacentHTML("beforeend", link);
  }

  function apply() {
    // Nobody asks their system for more contrast by chance. Its colour scheme is not followed,
    // since most phones say "light" only because nobody changed it.
    /** @type {Record<string, string | undefined>} */
    const looks = { contrast: moreContrast.matches ? "high" : undefined, ...chosen };
    for (const [look, stylesheets] of Object.entries(STYLESHEETS)) {
      const choice = Object.keys(stylesheets).find((each) => each === looks[look]);
      if (!choice) delete root.dataset[look];
      else fetchStylesheet(stylesheets[(root.dataset[look] = choice)]);
    }
    const ground = root.dataset.theme ? "#f7efdc" : "#140d0e";
    document.querySelector("meta[name=theme-color]")?.setAttribute("content", ground);
  }

  function applyStored() {
    try {
      chosen = JSON.parse(localStorage.getItem(KEY) ?? "{}");
    } catch {
      // Storage is blocked or damaged, so a choice lasts only as long as the page.
    }
    apply();
  }

  applyStored();
  moreContrast.onchange = apply;
  addEventListener("storage", ({ key }) => key === KEY && applyStored());
  addEventListener("looks", (event) => {
    chosen = /** @type {CustomEvent<Looks>} */ (event).detail;
    apply();
  });
})();
