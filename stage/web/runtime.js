// One Python interpreter for every board on the page.

import { loadPyodide } from "pyodide";
import { build } from "./build-data.js";
import { Failure } from "./failure.js";
import { supply } from "./pyodide-hooks.js";
import { storage } from "./storage.js";

const CODE_PATH = "/lib/inarow.zip";
const PROGRESS_EVERY_MS = 200;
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
  #progressTimer = 0;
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

  /** Starts Python, once, and then sends "started". After a failure, the next call tries again.
   * @param {string} [_board] @param {string} [_language] */
  ready(_board, _language) {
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

  /** Painting the page for every piece that arrives would slow the start. @param {number} share */
  #noteProgress = (share) => {
    this.progress = share;
    this.#progressTimer ||= window.setTimeout(() => {
      this.#progressTimer = 0;
      this.dispatchEvent(new Event("progress"));
    }, PROGRESS_EVERY_MS);
  };

  /** @param {(dispatch: Dispatch) => void} connect */
  async #load(connect) {
    try {
      new WebAssembly.Module(EMPTY_WASM);
    } catch {
      throw new Failure("no-wasm");
    }
    const source = this.#openSource(this.#noteProgress);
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
  const [pyodide, code] = await Promise.all([startPyodide(source), source.bytes("code")]);
  pyodide.FS.writeFile(CODE_PATH, code);
  return pyodide;
}

/** Pyodide's JavaScript sets itself up while the wasm is still compiling.
 * @param {Source} source @returns {Promise<Pyodide>} */
function startPyodide(source) {
  return new Promise((resolve, reject) => {
    /** Pyodide would only log a missing file, so it is left waiting instead.
     * @param {Promise<unknown>} file */
    const orFail = (file) => new Promise((arrive) => file.then(arrive, reject));
    const wasm = orFail(source.wasm());
    const stdlib = orFail(source.bytes("stdlib").then((bytes) => new Response(bytes)));
    // The address is never fetched. It only has to be absolute, even in a frame that has none.
    const indexURL = "file:///pyodide/";
    const settings = { indexURL, packageBaseUrl: indexURL, lockFileContents: build.lock };
    source
      .glue()
      .then((createPyodideModule) => {
        supply.fail = reject;
        supply.fetch = (url) => (url.endsWith(".wasm") ? wasm : stdlib);
        return loadPyodide({ ...settings, createPyodideModule });
      })
      .then(resolve, reject);
  });
}
