// Keeps a Python ready for bots, and tells the lab what comes of each call.

import { Failure } from "../failure.js";
import { Sandbox } from "./sandbox.js";

const FILES = ["worker", "wasm", "bots-library", "bots-code"];

export class Bots {
  /** @type {{sandbox: Sandbox, started: Promise<void>} | undefined} */
  #python;
  /** @type {Promise<Bytes[]> | undefined} */
  #files;
  #fetch;
  #onFetched;

  /** @param {(name: string) => Promise<Bytes>} fetch @param {() => void} onFetched */
  constructor(fetch, onFetched) {
    this.#fetch = fetch;
    this.#onFetched = onFetched;
  }

  /** A failure is left for the next call to meet. @param {Send} send */
  restart(send) {
    this.end();
    this.#start(send).started.catch(() => {});
  }

  /** @param {Send} send @param {string} request @param {number} patienceMs */
  async call(send, request, patienceMs) {
    const python = this.#python ?? this.#start(send);
    try {
      await python.started;
    } catch (error) {
      const { key, subject } = Failure.from(error);
      if (!this.#python) send("no-python", key, subject);
      return;
    }
    const outcome = await python.sandbox.ask(request, patienceMs, (printed) => {
      if (python === this.#python) send("printed", printed);
    });
    if (python !== this.#python) return;
    if (outcome.fault === undefined) return send("reply", outcome.reply);
    this.restart(send);
    send("gave-up", outcome.fault);
  }

  end() {
    this.#python?.sandbox.end();
    this.#python = undefined;
  }

  /** @param {Send} send */
  #start(send) {
    const sandbox = new Sandbox();
    const isWanted = () => this.#python?.sandbox === sandbox;
    const start = async () => {
      this.#files ??= Promise.all(FILES.map(this.#fetch)).finally(this.#onFetched);
      const [script, wasm, library, code] = await this.#files;
      if (isWanted()) await sandbox.start(script, { wasm, library, code });
      if (isWanted()) send("python-up");
    };
    const started = start().catch((error) => {
      if (isWanted()) {
        this.#files = undefined;
        this.end();
      }
      throw error;
    });
    this.#python = { sandbox, started };
    return this.#python;
  }
}
