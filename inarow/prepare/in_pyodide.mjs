// Runs in_pyodide.py under the Pyodide that the browser will run, so that the bytecode matches.

import { readFileSync } from "node:fs";
import { loadPyodide } from "pyodide";

const [out, task, names] = process.argv.slice(2);

// Tracebacks keep their line numbers. Columns only underline source text, which is not shipped.
const env = { PYTHONHASHSEED: "0", PYTHONNODEBUGRANGES: "1" };
const pyodide = await loadPyodide({ env });
pyodide.mountNodeFS("/sources", process.cwd());
pyodide.mountNodeFS("/out", out);
pyodide.runPython(readFileSync(new URL("in_pyodide.py", import.meta.url), "utf8"));
pyodide.globals.get(`write_${task}`)(names);
