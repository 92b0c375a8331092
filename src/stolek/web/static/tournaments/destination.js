// Takes a device to where its tournament wants it, but only once: whoever then walks away is let be.

/** Stands in where a browser refuses storage. Each page then takes the device there once. */
const unstored = new Map();

/**
 * @param {string} key
 * @param {string} value
 */
function keep(key, value) {
  try {
    sessionStorage.setItem(key, value);
  } catch {
    unstored.set(key, value);
  }
}

/** @param {string} path */
export function isNew(path) {
  try {
    return path !== (unstored.get("destination") ?? sessionStorage.getItem("destination"));
  } catch {
    return true;
  }
}

/** @param {string} path */
export function goTo(path) {
  keep("destination", path);
  if (location.pathname !== path) location.assign(path);
}

/** @param {string} address What this tab's other pages are to ask for a destination. Empty if nothing. */
export function remember(address) {
  keep("tournament", address);
}
