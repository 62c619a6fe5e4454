// The worker that bots run in. It is handed all its files, because it can fetch none.

import { boot } from "./boot.js";

const SIGINT = 2;
const WASM_PAGE = 1 << 16;
const PROJECT = "/lib/inarow.zip";

let deadline = Infinity;
let mostBytes = Infinity;

// Python looks here as it runs. Only a cross-origin isolated page could share a real buffer.
const interrupts = {
  get 0() {
    if (performance.now() < deadline) return 0;
    deadline = Infinity;
    return SIGINT;
  },
  set 0(_) {},
};

// A refusal reaches Python as a MemoryError.
const { grow } = WebAssembly.Memory.prototype;
WebAssembly.Memory.prototype.grow = function (pages) {
  if (this.buffer.byteLength + pages * WASM_PAGE > mostBytes) throw new RangeError("no more");
  return grow.call(this, pages);
};

/** @param {Record<string, Bytes>} files @param {(line: string) => void} echo
 * @returns {Promise<(request: string) => string>} */
async function start({ wasm, library, code }, echo) {
  const quiet = () => {};
  const settings = { jsglobals: {}, stdout: quiet, stderr: quiet };
  /** @type {any} */
  const pyodide = await boot(WebAssembly.compile(wasm), Promise.resolve(library), settings);
  pyodide.FS.writeFile(PROJECT, code);
  pyodide.runPython(`import sys; sys.path.insert(0, "${PROJECT}")`);
  pyodide.setInterruptBuffer(interrupts);
  return pyodide.pyimport("inarow.bots.in_worker").serve(
    (/** @type {number} */ ms) => {
      deadline = performance.now() + ms;
    },
    (/** @type {number} */ bytes) => {
      mostBytes = pyodide._module.HEAPU8.length + bytes;
    },
    echo,
  );
}

self.onmessage = async ({ data: files, ports: [port] }) => {
  self.onmessage = null;
  try {
    const reply = await start(files, (printed) => port.postMessage({ printed }));
    port.onmessage = ({ data: request }) => {
      try {
        port.postMessage({ reply: reply(request) });
      } catch (error) {
        // The browser's own stack can run out before Python's limit is reached.
        const tooDeep = /call stack|too much recursion/i.test(String(error));
        port.postMessage({ fault: tooDeep ? "recursion" : "crash" });
      }
    };
    port.postMessage({ isUp: true });
  } catch (error) {
    port.postMessage({ error: String(error) });
  }
};
