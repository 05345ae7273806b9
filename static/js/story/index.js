// The story game, as the shell sees it: the `Game` of ../types.d.ts.
export { Candle as Progress } from "./candle.js";
export { MenuItems } from "./menu.js";
export { Phone } from "./phone.js";
export { Cover, needsScreen } from "./sharing.js";
export { Table } from "./table.js";
export { Corner } from "./x-card.js";

export const stylesheets = ["/static/css/story-cards.css", "/static/css/story.css"];

/** @param {View} view */
export const isInterrupted = (view) => Boolean(/** @type {StoryView} */ (view).pause);
