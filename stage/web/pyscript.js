// The site's own pages hand their interpreter to PyScript, which runs the page's <script type="py">.

import { build } from "./build-data.js";
import { startDirectly } from "./runtime.js";

/** How long PyScript may take to arrive, once Python itself is ready. */
const PATIENCE_MS = 4000;

let tried = false;

/**
 * Where PyScript cannot run (no IndexedDB, no 'unsafe-eval', a file missing), the same entry point
 * is called directly.
 * @param {URL} site @param {Promise<import("./runtime.js").Pyodide>} interpreter
 */
export async function startThroughPyScript(site, interpreter) {
  const done = tried ? Promise.resolve(false) : runPyScript(site, interpreter).catch(() => false);
  tried = true;
  const pyodide = await interpreter;
  const impatience = new Promise((resolve) => setTimeout(resolve, PATIENCE_MS, false));
  if (!(await Promise.race([done, impatience]))) startDirectly(pyodide);
}

/** @param {URL} site @param {Promise<unknown>} interpreter */
async function runPyScript(site, interpreter) {
  // Most refusals throw at once. Success is not awaited: a first database takes long to open.
  const probe = indexedDB.open("inarow-probe");
  probe.onsuccess = () => probe.result.close();
  const refused = new Promise((resolve) => probe.addEventListener("error", () => resolve(false)));
  // It stands before the loader, so that PyScript arrives while the runtime is still downloading.
  const script = /** @type {HTMLElement} */ (document.querySelector("script[type=py]"));
  // interpreter.js picks this up. A failed load is reported by the board, so PyScript never hears.
  Object.assign(script, { interpreter: interpreter.catch(() => new Promise(() => {})) });
  const done = new Promise((resolve) => script.addEventListener("py:done", () => resolve(true)));
  await import(new URL(build.pyscript, site).href);
  return Promise.race([done, refused]);
}
