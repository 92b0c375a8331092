// The app's own files, which the service worker keeps: fetching those that are missing, and new versions.

/** @import {Progress} from "./notices.js" */

export const APP = new URL("..", import.meta.url).href;

const AT_ONCE = 6;
/** Asking also keeps the service worker alive through a long download. */
const REPORT_MS = 200;
const FIRST_RETRY_MS = 500;
const LONGEST_RETRY_MS = 15_000;
const QUIET_MS = 300;
const SWAP_MS = 10_000;
/** When a swap last came to nothing. */
const SWAPPED = "swap-failed";

const { serviceWorker } = navigator;
/** @type {ServiceWorkerRegistration | undefined} */
let registration;

/** Once it returns, every request goes through the service worker. */
export async function register() {
  await takeControl();
  // The files of two versions must not meet. A window that has given way to another reloads when asked.
  serviceWorker.addEventListener("controllerchange", () => {
    if (document.documentElement.dataset.notice !== "elsewhere") location.reload();
  });
}

async function takeControl() {
  const controlled = new Promise((resolve) => serviceWorker.addEventListener("controllerchange", resolve));
  registration = serviceWorker.controller ? await serviceWorker.getRegistration() : undefined;
  if (registration?.scope === APP) return;
  registration = await serviceWorker.register(`${APP}service-worker.js`, { updateViaCache: "none" });
  if (serviceWorker.controller?.scriptURL.startsWith(`${APP}service-worker.js`)) return;
  // A forced reload goes around it, for the frame too, and an ordinary one mends that.
  if (registration.active?.state === "activated") location.reload();
  await controlled;
}

export function lookForUpdate() {
  registration?.update().catch(() => undefined);
}

/** Whether a new version is here, whole, and has not been tried in this tab a moment ago. */
export function hasNewVersion() {
  return Boolean(registration?.waiting) && Date.now() - Number(sessionStorage.getItem(SWAPPED)) > 6 * SWAP_MS;
}

/** Nothing may be asking for files by now, or the browser puts it off. */
export async function swapVersion() {
  await wait(QUIET_MS);
  registration?.waiting?.postMessage("take over");
  await wait(SWAP_MS);
  sessionStorage.setItem(SWAPPED, String(Date.now()));
  location.reload();
}

/** @returns {Promise<{files: [string, number][], left: [string, number][]}>} Their sizes, and the bytes to come. */
export async function report() {
  return (await fetch(`${APP}~report`)).json();
}

/** Throws out those of Python's files that have gone bad since they came. */
export async function checkPython() {
  await fetch(`${APP}~check`);
}

/**
 * However many attempts it takes.
 * @param {(path: string) => boolean} isWanted
 * @param {(progress: Progress) => void} onProgress
 * @returns {Promise<boolean>} Whether there was room to keep them all.
 */
export async function fetchMissing(isWanted, onProgress) {
  /** @type {Set<string>} */
  const unkept = new Set();
  /** @type {(files: [string, number][]) => [string, number][]} */
  const wanted = (files) => files.filter(([path]) => isWanted(path));
  /** @type {(files: [string, number][]) => number} */
  const bytes = (files) => files.reduce((sum, [, size]) => sum + size, 0);
  const look = async () => {
    const { files, left } = await report();
    const lacking = wanted(left).filter(([path]) => !unkept.has(path));
    const all = bytes(wanted(files));
    return { paths: lacking.map(([path]) => path), done: all - bytes(lacking), all };
  };
  for (let pause = FIRST_RETRY_MS; ; pause = Math.min(2 * pause, LONGEST_RETRY_MS)) {
    const { paths, ...before } = await look();
    if (!paths.length) return !unkept.size;
    if (pause === FIRST_RETRY_MS) onProgress({ state: "fetching", ...before });
    const fetching = fetchEach(paths, unkept);
    let now = before;
    while ((await Promise.race([fetching, wait(REPORT_MS)])) === undefined) {
      const earlier = now;
      now = await look();
      if (now.done > earlier.done) onProgress({ ...now, state: "fetching" });
    }
    if (await fetching) return !unkept.size;
    // A download that is cut short is common, and worth no word. The host may also have a newer version.
    if (pause > FIRST_RETRY_MS) onProgress({ ...(await look()), state: "offline" });
    lookForUpdate();
    await Promise.race([wait(pause), new Promise((go) => addEventListener("online", go, { once: true }))]);
  }
}

/** @type {(paths: string[], unkept: Set<string>) => Promise<boolean>} Whether all came. */
async function fetchEach(paths, unkept) {
  let failures = 0;
  const fetchSome = async () => {
    for (let path = paths.shift(); path && failures < AT_ONCE; path = paths.shift()) {
      const outcome = await fetch(`${APP}~keep/${path}`)
        .then((response) => response.text())
        .catch(() => "failed");
      if (outcome === "no-room") unkept.add(path);
      else if (outcome !== "kept") failures += 1;
    }
  };
  await Promise.all(Array.from({ length: AT_ONCE }, fetchSome));
  return !failures;
}

/** @type {(ms: number) => Promise<undefined>} */
export const wait = (ms) => new Promise((resolve) => setTimeout(resolve, ms));
