// The workers that run Python: one for the tables, and one in which bots think.

import { call, takeCalls } from "../calls.js";
import { APP, checkPython, fetchMissing, report } from "./files.js";
import { showProgress } from "./notices.js";

/** The rest of `python/` is for some bots only. */
const CORE = /^python\/(pyodide|python_stdlib|games\.|pages\.)/;
/** The files are here, Python runs, Stolek is imported, and the database is open. */
const STEPS = 4;
/** A thought takes a second, and loading a dictionary several. */
const HUNG_MS = 60_000;

/** @type {Set<Worker>} */
const workers = new Set();
/** @type {Worker | undefined} */
let thinker;
/** @type {Promise<string[]> | undefined} */
let packs;

/** @param {string} name */
function newWorker(name) {
  const worker = new Worker(`${APP}workers/${name}.js`, { type: "module", name });
  workers.add(worker);
  return worker;
}

/** @param {Worker} worker */
function end(worker) {
  worker.terminate();
  workers.delete(worker);
  if (worker === thinker) thinker = undefined;
  worker.dispatchEvent(new Event("error"));
}

export function stopPython() {
  for (const worker of workers) worker.terminate();
}

/** @type {(worker: Worker, name: string, ...given: unknown[]) => Promise<any>} It fails if the worker does. */
function callWorker(worker, name, ...given) {
  return new Promise((resolve, reject) => {
    const fail = () => reject(new Error("A worker has failed."));
    worker.addEventListener("error", fail);
    call(worker, name, ...given)
      .then(resolve, reject)
      .finally(() => worker.removeEventListener("error", fail));
  });
}

/**
 * @param {string} root
 * @param {Promise<unknown>} firstPage
 * @param {() => void} onStuck Called for as long as its files cannot be fetched.
 * @returns {Promise<{table: Worker, notice: string}>}
 */
export async function startPython(root, firstPage, onStuck) {
  const fetchCore = () =>
    fetchMissing(
      (path) => CORE.test(path) || /^(workers|page\/static)\//.test(path),
      (progress) => {
        showProgress(progress);
        if (progress.state === "offline") onStuck();
      },
    );
  // Nearly always the files are here, so the first attempt does not wait to hear that.
  const fetched = firstPage.then(fetchCore);
  return startTable(root, fetched).catch(async () => {
    await fetched;
    await checkPython();
    await fetchCore();
    return startTable(root, fetched);
  });
}

/** @type {(root: string, fetched: Promise<unknown>) => Promise<{table: Worker, notice: string}>} */
async function startTable(root, fetched) {
  const table = newWorker("table");
  let done = 0;
  const step = () => fetched.then(() => showProgress({ state: "starting", done: ++done, all: STEPS }));
  takeCalls(table, { think, step });
  step();
  try {
    // Tests play faster than people do.
    const notice = await callWorker(table, "start", root, Number(localStorage["_stolek-pace"] ?? 1));
    await fetched;
    showProgress();
    return { table, notice };
  } catch (error) {
    end(table);
    throw error;
  }
}

export function startThinker() {
  thinker ??= newWorker("thinker");
  return thinker;
}

/** @type {(job: Uint8Array, apart: boolean) => Promise<Uint8Array>} */
async function think(job, apart) {
  const attempt = async () => {
    const worker = apart ? newWorker("thinker") : startThinker();
    try {
      const result = await run(worker, job, apart ? undefined : HUNG_MS);
      if (apart) end(worker);
      return result;
    } catch (error) {
      end(worker);
      throw error;
    }
  };
  return attempt().catch(() => checkPython().then(attempt));
}

/** @type {(worker: Worker, job: Uint8Array, patience?: number) => Promise<Uint8Array>} */
async function run(worker, job, patience) {
  packs ??= report().then(({ files }) =>
    files.map(([path]) => path).filter((path) => path.startsWith("python/") && !CORE.test(path)),
  );
  for (;;) {
    const timer = patience && setTimeout(() => end(worker), patience);
    const result = await callWorker(worker, "run", job, await packs).finally(() => clearTimeout(timer));
    if (typeof result !== "string") return result;
    await fetchMissing((path) => path === result, showProgress);
    showProgress();
    await callWorker(worker, "load", result);
  }
}
