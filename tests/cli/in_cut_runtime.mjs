// Runs in_cut_runtime.py on the runtime that the site ships.

import { readFileSync } from "node:fs";
import { loadPyodide } from "pyodide";

const [stdLibURL, packs, modules] = process.argv.slice(2);
const pyodide = await loadPyodide({ stdLibURL });
pyodide.mountNodeFS("/packs", packs);
pyodide.registerJsModule("inarow_page", {});
pyodide.runPython(readFileSync(new URL("in_cut_runtime.py", import.meta.url), "utf8"));
try {
  console.log(pyodide.globals.get("missing_modules")(modules));
} catch (error) {
  // Left to Node, the traceback would be buried under a line of Pyodide's minified source.
  console.error(String(error));
  process.exitCode = 1;
}
