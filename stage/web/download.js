// The runtime's files from a hosted site, with true progress and a cause for every failure.

import { build } from "./build-data.js";
import { Failure } from "./failure.js";

const STALLED_AFTER_MS = 20_000;
/** An imported module gives no progress, and our own code comes while Python is starting. */
const COUNTED = ["wasm", "library"];

/** @type {Set<string>} The browser may have cached the bad answer, so these are asked anew. */
const failed = new Set();
/** Settles when all but the wasm have been unpacked. */
let smallFiles = Promise.resolve();
/** @type {Promise<typeof import("./python/module.js")> | undefined} */
let glue;
let glueFailures = 0;
let glueHasFailed = false;

/** @implements {Source} */
export class Download {
  /** @import { Source } from "./runtime.js" */
  #abort = new AbortController();
  #received = 0;
  #total = COUNTED.reduce((sum, name) => sum + build.files[name][1], 0);
  /** @type {Map<string, (failure: Failure) => void>} */
  #pending = new Map();
  #watchdog = 0;
  #site;
  #onProgress;
  #onFile;

  /**
   * @param {URL} site
   * @param {(share: number) => void} [onProgress]
   * @param {(url: URL, file: Blob) => void} [onFile] gets each whole, sound file
   */
  constructor(site, onProgress, onFile) {
    this.#site = site;
    this.#onProgress = onProgress;
    this.#onFile = onFile;
    onProgress?.(0);
  }

  /** Only this call asks again after a failure: a retry must not join a late file's attempt. */
  glue() {
    if (glue && !glueHasFailed) return glue;
    glueHasFailed = false;
    glue = this.#watch("glue", () => this.#importGlue()).catch((failure) => {
      glueHasFailed = true;
      glueFailures += 1;
      throw failure;
    });
    return glue;
  }

  /** @param {string} name */
  bytes(name) {
    const bytes = this.#watch(name, () => this.#unpack(name));
    if (name !== "wasm") {
      smallFiles = Promise.allSettled([smallFiles, bytes]).then(() => {});
    }
    return bytes;
  }

  cancel() {
    clearTimeout(this.#watchdog);
    for (const [name, reject] of this.#pending) reject(new Failure("unreachable", fileName(name)));
    if (this.#pending.size) this.#abort.abort();
  }

  async #importGlue() {
    // A failed import is remembered for as long as the page lives, unless the address differs.
    const url = `${this.#url("glue")}${glueFailures ? `#${glueFailures}` : ""}`;
    if (failed.has("glue")) await (await this.#fetch("glue")).blob().catch(() => {});
    const module = await import(url).catch(() => undefined);
    if (module?.unxz) return module;
    const type = (await this.#fetch("glue")).headers.get("content-type") ?? "";
    return this.#fail(type.includes("javascript") ? "truncated" : "wrong-type", "glue");
  }

  /** @param {string} name */
  async #unpack(name) {
    const { readable, writable } = new TransformStream({}, {}, { highWaterMark: Infinity });
    const answered = this.#fetch(name);
    const whole = answered.then((response) => this.#read(name, response, writable.getWriter()));
    // The decoder takes one file at a time. The wasm goes last, and is unpacked as it arrives.
    const turn = name === "wasm" ? answered.then(() => smallFiles) : whole;
    const unpacking = Promise.all([glue ?? this.glue(), turn]).then(([{ unxz }]) =>
      unxz(readable).catch(() => this.#fail("truncated", name)),
    );
    const [file, bytes] = await Promise.all([whole, unpacking]);
    this.#onFile?.(this.#url(name), file);
    return bytes;
  }

  /** @template T @param {string} name @param {() => Promise<T>} load @returns {Promise<T>} */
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

  /** @param {string} name */
  async #fetch(name) {
    const cache = failed.has(name) ? "reload" : "default";
    const response = await fetch(this.#url(name), { signal: this.#abort.signal, cache }).catch(() =>
      this.#fail("unreachable", name),
    );
    if (!response.ok) this.#fail(response.status === 404 ? "missing" : "unreachable", name);
    return response;
  }

  /** Counts against the size recorded by the build: Content-Length may be a gzipped size.
   * @param {string} name @param {Response} response @param {WritableStreamDefaultWriter} onward */
  async #read(name, response, onward) {
    const pieces = [];
    try {
      const reader = /** @type {ReadableStream<Bytes>} */ (response.body).getReader();
      for (let part = await reader.read(); !part.done; part = await reader.read()) {
        pieces.push(part.value);
        onward.write(part.value).catch(() => {});
        this.#received += part.value.length;
        this.#stillMoving();
        this.#onProgress?.(Math.min(1, this.#received / this.#total));
      }
    } catch {
      pieces.length = 0;
    }
    onward.close().catch(() => {});
    const file = new Blob(pieces);
    if (file.size !== build.files[name][1]) this.#fail("truncated", name);
    this.#pending.delete(name);
    return file;
  }

  /** @param {string} name */
  #url(name) {
    return new URL(build.files[name][0], this.#site);
  }

  /** @param {string} key @param {string} name @returns {never} */
  #fail(key, name) {
    // Cancelling the other files is no failure of theirs.
    if (!this.#abort.signal.aborted) failed.add(name);
    throw new Failure(key, fileName(name));
  }
}

/** @param {string} name */
const fileName = (name) => build.files[name][0].replace(/.*\//, "");
