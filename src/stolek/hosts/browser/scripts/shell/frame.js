// The frame that shows the pages. The window's address follows it, so a reload or a restored tab comes back.

import { pageAddress, ROOT } from "./answers.js";

const element = /** @type {HTMLIFrameElement} */ (document.querySelector("iframe"));
const frame = /** @type {Window} */ (element.contentWindow);
const RETRY_MS = 1000;
let isInUse = false;

/** Where the window's address says to be. */
export const wantedTarget = () => (location.hash.startsWith("#/") ? location.hash.slice(1) : "/");

export function shownTarget() {
  try {
    const { pathname, search, hash } = frame.location;
    return pathname.startsWith(ROOT) ? pathname.slice(ROOT.length) + search + hash : "";
  } catch {
    // It holds the browser's own page about an error.
    return "";
  }
}

/** @param {string} target */
export function show(target) {
  isInUse = true;
  frame.location.replace(pageAddress(target));
}

export function close() {
  isInUse = false;
  element.remove();
}

/** Call it as each page begins. */
export function follow() {
  const target = shownTarget();
  history.replaceState(null, "", location.pathname + location.search + (target === "/" ? "" : `#${target}`));
  document.title = frame.document.title;
}

/** @returns {Promise<unknown>} */
export const nextLoad = () =>
  new Promise((resolve) => element.addEventListener("load", resolve, { once: true }));

element.addEventListener("load", () => {
  // Going back past a reload can bring up the empty page that the frame began with.
  if (!shownTarget()) {
    setTimeout(() => isInUse && !shownTarget() && show(wantedTarget()), RETRY_MS);
    return;
  }
  follow();
  // So that keys go to the page. A field that has the focus keeps it.
  if (document.activeElement === document.body) frame.focus();
});
addEventListener("hashchange", () => {
  if (wantedTarget() !== shownTarget()) show(wantedTarget());
});
