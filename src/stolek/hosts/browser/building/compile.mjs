// Runs `precompiling.py` in Pyodide, under Node, for only that Python can write its own bytecode.

import { argv, exit } from "node:process";
import { pathToFileURL } from "node:url";

const [pyodide = "", stage = "", script = ""] = argv.slice(2);
/** @type {typeof import("pyodide")} */
const { loadPyodide } = await import(pathToFileURL(`${pyodide}/pyodide.mjs`).href);
// Bytecode is smaller without the columns that a traceback underlines.
const python = await loadPyodide({ env: { PYTHONNODEBUGRANGES: "1" } });
python.mountNodeFS("/stolek", stage);
try {
  python.runPython(script);
} catch (error) {
  // Node would print the line that threw, which is all of Pyodide.
  console.error(String(error));
  exit(1);
}
