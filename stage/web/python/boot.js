// Starts Pyodide from bytes that are already in hand, or on their way. It fetches nothing itself.

import { loadPyodide } from "pyodide";
// @ts-expect-error Emscripten's part has no types.
import createPyodideModule from "pyodide/pyodide.asm.mjs";
import { info } from "pyodide/pyodide-lock.json";
import { supply } from "./hooks.js";

/**
 * Pyodide's JavaScript sets itself up while the files are still on their way.
 * @param {Promise<WebAssembly.Module>} compiled
 * @param {Promise<Bytes>} library
 * @param {object} [more] settings
 * @returns {Promise<import("pyodide").PyodideAPI>}
 */
export function boot(compiled, library, more) {
  return new Promise((resolve, fail) => {
    // Pyodide would only log a missing library, so it is left waiting instead.
    const response = new Promise((arrive) =>
      library.then((zip) => arrive(new Response(zip)), fail),
    );
    supply.fetch = (url) => (url.endsWith(".wasm") ? { compiled, fail } : response);
    // The address is never fetched. It only has to be absolute, even in a frame that has none.
    const indexURL = "file:///pyodide/";
    loadPyodide({
      indexURL,
      packageBaseUrl: indexURL,
      lockFileContents: JSON.stringify({ info, packages: {} }),
      createPyodideModule,
      ...more,
    }).then(resolve, fail);
  });
}
