// The runtime's files from a hosted site, with true progress and a cause for every failure.

import { build } from "./build-data.js";
import { Failure } from "./failure.js";
import { gunzip } from "./gunzip.js";

const STALLED_AFTER_MS = 20_000;
/** @type {RuntimeName[]} An imported module gives no progress, so the glue is not counted. */
const COUNTED = ["wasm", "stdlib", "code"];

/** @type {Set<RuntimeName>} The browser may have cached the bad answer, so these are asked anew. */
const failed = new Set();
let glueFailures = 0;

/** @implements {Source} */
export class Download {
  /** @import { Source } from "./runtime.js" */
  #abort = new AbortController();
  #received = 0;
  #total = COUNTED.reduce((sum, name) => sum + build.files[name].size, 0);
  /** @type {Map<RuntimeName, (failure: Failure) => void>} */
  #pending = new Map();
  #watchdog = 0;
  #site;
  #onProgress;
  #onFile;

  /**
   * @param {URL} site
   * @param {(share: number) => void} onProgress
   * @param {(url: URL, response: Response) => void} [onFile] gets each whole file
   */
  constructor(site, onProgress, onFile) {
    this.#site = site;
    this.#onProgress = onProgress;
    this.#onFile = onFile;
    onProgress(0);
  }

  wasm() {
    return this.#watch("wasm", async () => {
      const response = await this.#fetch("wasm");
      // Compiling the response itself overlaps the download, and lets the browser cache the code.
      const streamed =
        response.headers.get("content-type") === "application/wasm"
          ? WebAssembly.compileStreaming(response.clone()).catch(() => undefined)
          : undefined;
      const bytes = await this.#read("wasm", response);
      return (
        (await streamed) ?? WebAssembly.compile(bytes).catch(() => this.#fail("truncated", "wasm"))
      );
    });
  }

  glue() {
    return this.#watch("glue", async () => {
      // A failed import is remembered for as long as the page lives, unless the address differs.
      const url = `${this.#url("glue")}${glueFailures ? `#${glueFailures}` : ""}`;
      if (failed.has("glue")) await (await this.#fetch("glue")).blob().catch(() => {});
      const module = await import(url).catch(() => undefined);
      if (module?.default) return module.default;
      glueFailures += 1;
      const type = (await this.#fetch("glue")).headers.get("content-type") ?? "";
      return this.#fail(type.includes("javascript") ? "truncated" : "wrong-type", "glue");
    });
  }

  /** @param {"stdlib" | "code"} name */
  bytes(name) {
    return this.#watch(name, async () => {
      const packed = await this.#read(name, await this.#fetch(name));
      return gunzip(packed).catch(() => this.#fail("truncated", name));
    });
  }

  cancel() {
    clearTimeout(this.#watchdog);
    if (this.#pending.size) this.#abort.abort();
  }

  /** @template T @param {RuntimeName} name @param {() => Promise<T>} load @returns {Promise<T>} */
  #watch(name, load) {
    this.#stillMoving();
    return new Promise((resolve, reject) => {
      this.#pending.set(name, reject);
      load()
        .then(resolve, reject)
        .finally(() => this.#pending.delete(name));
    });
  }

  #stillMoving() {
    clearTimeout(this.#watchdog);
    this.#watchdog = window.setTimeout(() => {
      for (const [name, reject] of this.#pending) reject(new Failure("stalled", fileName(name)));
    }, STALLED_AFTER_MS);
  }

  /** @param {RuntimeName} name */
  async #fetch(name) {
    const cache = failed.has(name) ? "reload" : "default";
    const response = await fetch(this.#url(name), { signal: this.#abort.signal, cache }).catch(() =>
      this.#fail("unreachable", name),
    );
    if (!response.ok) this.#fail(response.status === 404 ? "missing" : "unreachable", name);
    return response;
  }

  /** Counts against the size recorded by the build: Content-Length may be the gzipped size.
   * @param {RuntimeName} name @param {Response} response */
  async #read(name, response) {
    const bytes = new Uint8Array(build.files[name].size);
    let length = 0;
    try {
      const reader = /** @type {ReadableStream<Uint8Array>} */ (response.body).getReader();
      for (let part = await reader.read(); !part.done; part = await reader.read()) {
        bytes.set(part.value, length);
        length += part.value.length;
        this.#received += part.value.length;
        this.#stillMoving();
        this.#onProgress(this.#received / this.#total);
      }
    } catch {
      length = -1;
    }
    if (length !== bytes.length) this.#fail("truncated", name);
    this.#pending.delete(name);
    this.#onFile?.(this.#url(name), new Response(bytes, { headers: contentType(response) }));
    return bytes;
  }

  /** @param {RuntimeName} name */
  #url(name) {
    return new URL(build.files[name].path, this.#site);
  }

  /** @param {string} key @param {RuntimeName} name @returns {never} */
  #fail(key, name) {
    // Cancelling the other files is no failure of theirs.
    if (!this.#abort.signal.aborted) failed.add(name);
    throw new Failure(key, fileName(name));
  }
}

/** @param {RuntimeName} name */
const fileName = (name) => build.files[name].path.replace(/.*\//, "");

/** @param {Response} response */
const contentType = (response) => ({ "content-type": response.headers.get("content-type") ?? "" });
