// Starts Pyodide in a worker, and unpacks libraries into it.

/** @import {PyodideInterface} from "pyodide" */

const APP = new URL("..", import.meta.url).href;
/** `layout.py` names these too. */
const LIBRARIES = "/stolek";
const ENVIRONMENT = { PYTHONPATH: LIBRARIES, STOLEK_CACHE: "/stolek/solved", PYTHONDONTWRITEBYTECODE: "1" };

/** @param {string} pack */
export async function fetchPack(pack) {
  return new Uint8Array(await (await fetch(APP + pack)).arrayBuffer());
}

/**
 * A pack is the length of its list, a JSON list of names and sizes, and those files one after another.
 * @param {PyodideInterface} python
 * @param {Uint8Array} pack
 */
export function unpack({ FS }, pack) {
  let at = 4 + new DataView(pack.buffer).getUint32(0);
  let made = "";
  for (const [name, size] of JSON.parse(new TextDecoder().decode(pack.subarray(4, at)))) {
    const folder = `${LIBRARIES}/${name}`.replace(/\/[^/]*$/, "");
    if (folder !== made) FS.mkdirTree(folder);
    made = folder;
    FS.writeFile(`${LIBRARIES}/${name}`, pack.subarray(at, at + size), /** @type {{}} */ ({ canOwn: true }));
    at += size;
  }
}

/**
 * @param {string[]} packs
 * @returns {Promise<PyodideInterface>}
 */
export function startPython(packs) {
  return new Promise((resolve, reject) => {
    // Pyodide only logs this failure, and then waits for ever.
    const { instantiateStreaming } = WebAssembly;
    WebAssembly.instantiateStreaming = (...given) =>
      instantiateStreaming(...given).catch((error) => {
        reject(error);
        throw error;
      });
    boot(packs).then(resolve, reject);
  });
}

/** @param {string[]} packs */
async function boot(packs) {
  const indexURL = `${APP}python/`;
  const [python, ...fetched] = await Promise.all([
    import(`${indexURL}pyodide.mjs`).then(
      /** @type {(pyodide: typeof import("pyodide")) => Promise<PyodideInterface>} */
      ({ loadPyodide }) => loadPyodide({ indexURL, env: ENVIRONMENT }),
    ),
    ...packs.map(fetchPack),
  ]);
  for (const pack of fetched) unpack(python, pack);
  python.pyimport("importlib").invalidate_caches();
  return python;
}
