// Takes a device to where its tournament wants it, but only once: whoever then walks away is let be.

const KEY = "tournament-destination";
let last = "";

/** @param {string} path */
export function isNew(path) {
  try {
    last = sessionStorage.getItem(KEY) ?? last;
  } catch {
    // Without storage, each page takes the device there once.
  }
  return path !== last;
}

/** @param {string} path */
export function goTo(path) {
  last = path;
  try {
    sessionStorage.setItem(KEY, path);
  } catch {
    // As above.
  }
  if (location.pathname !== path) location.assign(path);
}
