// Takes a device to where its tournament wants it, but only once: whoever then walks away is let be.

import { keep, kept } from "../preferences.js";

/** @param {string} path Where a browser refuses storage, every one is. */
export function isNew(path) {
  return path !== kept("destination", "sessionStorage");
}

/** @param {string} path */
export function goTo(path) {
  keep("destination", path, "sessionStorage");
  if (location.pathname !== path) location.assign(path);
}

/** @param {string} address What this tab's other pages are to ask for a destination. Empty if nothing. */
export function remember(address) {
  keep("tournament", address, "sessionStorage");
}
