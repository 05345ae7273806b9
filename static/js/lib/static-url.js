// The address of a static file in the version that this page was loaded from.

const ROOT = new URL("../..", import.meta.url).pathname;

/** A browser keeps that one for good, and never asks for it again. @param {string} path From `/static/`. */
export const staticUrl = (path) => path.replace("/static/", ROOT);
