// The entry point: loads the page that the HTML names, and draws it.
import { setLanguage } from "./lib/i18n.js";
import { firstLanguage } from "./lib/own-language.js";
import { html, render } from "./lib/preact.js";
import { lacksStyles, loadAgain } from "./lib/second-try.js";
import { takeUpPastedLinks } from "./lib/tokens.js";
import { guardDoubleTaps } from "./ui/double-taps.js";
import { markOverflow } from "./ui/overflow.js";

/** @type {Record<string, () => Promise<{default: (props: {code: string}) => Markup}>>} */
const PAGES = {
  home: () => import("./pages/home.js"),
  table: () => import("./pages/table.js"),
  join: () => import("./pages/join.js"),
  facilitate: () => import("./pages/facilitate.js"),
  about: () => import("./pages/about.js"),
  library: () => import("./pages/library.js"),
  room: () => import("./pages/room.js"),
  "room-door": () => import("./pages/room-door.js"),
  hall: () => import("./pages/hall.js"),
  laptop: () => import("./pages/laptop.js"),
  "phone-test": () => import("./pages/phone-test.js"),
  "tested-phone": () => import("./pages/tested-phone.js"),
  handover: () => import("./pages/handover.js"),
};

const { dataset } = document.documentElement;
const { page = "home", code = "" } = dataset;
const root = /** @type {HTMLElement} */ (document.getElementById("app"));
const notLoaded = document.getElementById("not-loaded");

if (lacksStyles()) loadAgain();
takeUpPastedLinks();
markOverflow(root);
guardDoubleTaps("[data-move=x_card]");

const language = firstLanguage();

Promise.all([PAGES[page](), setLanguage(language)]).then(
  ([{ default: Page }]) => {
    notLoaded?.remove();
    render(html`<${Page} code=${code.toUpperCase()} />`, root);
  },
  (error) => {
    if (!loadAgain()) notLoaded?.classList.remove("patient");
    throw error;
  },
);
