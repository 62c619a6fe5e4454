// One Python interpreter for every board on the page.

import { loadPyodide } from "pyodide";
import { build } from "./build-data.js";
import { Failure } from "./failure.js";
import { supply } from "./pyodide-hooks.js";
import { storage } from "./storage.js";

const CODE_PATH = "/lib/inarow.zip";
const EMPTY_WASM = new Uint8Array([0, 97, 115, 109, 1, 0, 0, 0]);

/**
 * @typedef {object} Source where the runtime's files come from
 * @property {() => Promise<WebAssembly.Module>} wasm
 * @property {() => Promise<any>} glue Emscripten's module factory
 * @property {(name: "stdlib" | "code") => Promise<Uint8Array<ArrayBuffer>>} bytes
 * @property {() => void} cancel
 *
 * @typedef {(onProgress: (share: number) => void) => Source} OpenSource
 * @typedef {import("pyodide").PyodideAPI} Pyodide
 */

/** @param {Pyodide} pyodide */
export function startDirectly(pyodide) {
  pyodide.runPython("from stage.browser import start; start()");
}

export class Runtime extends EventTarget {
  /** The share of the download that has arrived. Changes send a "progress" event. */
  progress = 0;
  /** @type {Promise<Dispatch> | undefined} */
  #ready;
  #openSource;
  #start;

  /**
   * @param {OpenSource} openSource
   * @param {(interpreter: Promise<Pyodide>) => Promise<void>} [start] runs Python's entry point
   */
  constructor(openSource, start = (interpreter) => interpreter.then(startDirectly)) {
    super();
    this.#openSource = openSource;
    this.#start = start;
  }

  /** Starts Python, once, and then sends "started". After a failure, the next call tries again. */
  ready() {
    this.#ready ??= new Promise((connect, fail) => {
      const interpreter = this.#load(connect);
      interpreter.catch(fail);
      this.#start(interpreter).catch(fail);
    })
      .then((dispatch) => {
        this.dispatchEvent(new Event("started"));
        return dispatch;
      })
      .catch((error) => {
        this.#ready = undefined;
        throw Failure.from(error);
      });
    return this.#ready;
  }

  /** @param {(dispatch: Dispatch) => void} connect */
  async #load(connect) {
    try {
      new WebAssembly.Module(EMPTY_WASM);
    } catch {
      throw new Failure("no-wasm");
    }
    const source = this.#openSource((share) => {
      this.progress = share;
      this.dispatchEvent(new Event("progress"));
    });
    try {
      const pyodide = await boot(source);
      pyodide.registerJsModule("inarow_page", { connect, storage });
      pyodide.runPython(`import sys; sys.path.insert(0, "${CODE_PATH}"); import stage.browser`);
      return pyodide;
    } finally {
      source.cancel();
    }
  }
}

/** @param {Source} source */
async function boot(source) {
  const [wasm, createPyodideModule, stdlib, code] = await Promise.all([
    source.wasm(),
    source.glue(),
    source.bytes("stdlib"),
    source.bytes("code"),
  ]);
  /** @type {Pyodide} */
  const pyodide = await new Promise((resolve, reject) => {
    supply.fail = reject;
    supply.fetch = async (url) => (url.endsWith(".wasm") ? wasm : new Response(stdlib));
    // The address is never fetched. It only has to be absolute, even in a frame that has none.
    const indexURL = "file:///pyodide/";
    const lockFileContents = build.lock;
    loadPyodide({ indexURL, packageBaseUrl: indexURL, lockFileContents, createPyodideModule }).then(
      resolve,
      reject,
    );
  });
  pyodide.FS.writeFile(CODE_PATH, code);
  return pyodide;
}
