// Runs one of bench/brains.py's brains under Pyodide, a line in and a line out.

import { createInterface } from "node:readline";
import { fileURLToPath } from "node:url";
import { loadPyodide } from "pyodide";

const pyodide = await loadPyodide();
pyodide.mountNodeFS("/sources", fileURLToPath(new URL("..", import.meta.url)));
pyodide.runPython("import sys; sys.dont_write_bytecode = True; sys.path.insert(0, '/sources')");
const answer = pyodide.pyimport("bench.brains")[process.argv[2]]();

for await (const line of createInterface({ input: process.stdin })) {
  const reply = answer(line);
  if (reply) console.log(reply);
}
