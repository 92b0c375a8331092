// A worker in which bots think. `thinking.py` does its jobs.

import { takeCalls } from "../calls.js";
import { fetchPack, startPython, unpack } from "./python.js";

const starting = startPython(["python/games.files"]);
/** @type {Map<string, Promise<void>>} */
const packs = new Map();
/** @type {Set<string>} */
const loaded = new Set();

takeCalls(self, {
  /** @param {string} pack */
  async load(pack) {
    const load = async () => {
      unpack(await starting, await fetchPack(pack));
      loaded.add(pack);
    };
    const loading = packs.get(pack) ?? load();
    packs.set(pack, loading);
    await loading;
  },

  /**
   * @param {Uint8Array} job
   * @param {string[]} every The packs that there are.
   * @returns {Promise<Uint8Array | string>} Its result, or the pack that it lacks.
   */
  async run(job, every) {
    const python = await starting;
    const given = [python.toPy(job), python.toPy(every.filter((pack) => !loaded.has(pack)))];
    const result = python.pyimport("stolek.hosts.browser.thinking").run(...given);
    const copy = typeof result === "string" ? result : result.toJs();
    for (const proxy of [...given, result]) proxy.destroy?.();
    return copy;
  },
});
