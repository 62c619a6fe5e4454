// Lets boards play themselves under Pyodide, through the browser's own entry point.

import { readFileSync } from "node:fs";
import { loadPyodide } from "pyodide";

const STEPS_PER_FRAME = 6;
const MOUNTS = 2400;
const [stdLibURL, code, steps, ...boards] = process.argv.slice(2);

/** @type {any} Counting proxies takes Pyodide's private parts. */
const pyodide = await loadPyodide({ stdLibURL });
/** @type {Dispatch} */
let dispatch = () => {
  throw new Error("Python has not connected");
};
pyodide.FS.writeFile("/lib/inarow.zip", readFileSync(code));
pyodide.registerJsModule("inarow_page", {
  connect(/** @type {Dispatch} */ given) {
    dispatch = given;
  },
});
pyodide.runPython(`
import gc, sys, time
sys.path.insert(0, "/lib/inarow.zip")
from stage.browser import start
from game import solver
start()
solver.build_table()
began = time.perf_counter()
for _ in range(1000):
    solver.move_scores("." * 9), [solver.endings(child) for child in solver.children("." * 9).values()]
print(f"scores and odds of the empty board: {time.perf_counter() - began:.3f} ms")
`);
pyodide._module.enable_pyproxy_allocation_tracing();

const census = () => ({
  "Python objects": pyodide.runPython("gc.collect(); len(gc.get_objects())"),
  "heap MB": Math.round(pyodide._module.HEAPU8.length / 1e6),
  "proxies of Python objects": pyodide._module.pyproxy_alloc_map.size,
  "proxies of JavaScript objects": pyodide._module._hiwire_num_refs(),
});

boards.forEach((board, id) => {
  dispatch(id, "mount", 0, JSON.stringify([board, {}, {}, {}]));
  /** @type {[string, number][][]} */
  const counts = [];
  let step = 0;
  for (const share of [0.25, 0.5, 1]) {
    for (; step < Number(steps) * share; step += STEPS_PER_FRAME) dispatch(id, "frame", step * 16);
    counts.push(Object.entries(census()));
  }
  const columns = counts[0].map(
    ([name], at) => `${name} ${counts.map((one) => one[at][1]).join(" > ")}`,
  );
  console.log(`${board.padEnd(9)} ${columns.join("; ")}`);
  dispatch(id, "unmount", 0);
});

const everyBoard = pyodide.runPython("from app.catalogue import BOARDS; [*BOARDS]").toJs();
const heaps = [census()["heap MB"]];
for (let id = 1; id <= MOUNTS; id += 1) {
  dispatch(id, "mount", 0, JSON.stringify([everyBoard[id % everyBoard.length], {}, {}, {}]));
  dispatch(id, "unmount", 0);
  if (id % (MOUNTS / 2) === 0) heaps.push(Math.round(pyodide._module.HEAPU8.length / 1e6));
}
console.log(`${MOUNTS} mounts: heap MB ${heaps.join(" > ")}`);
