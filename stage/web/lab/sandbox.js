// One worker for bots, inside a frame that has no origin and may load nothing.
//
// The frame's sandbox keeps the site's storage from it, and a worker takes on its frame's policy.

import { Failure } from "../failure.js";

const POLICY =
  "default-src 'none'; script-src 'unsafe-inline' 'wasm-unsafe-eval'; worker-src blob:";
const FRAME = `<meta http-equiv="Content-Security-Policy" content="${POLICY}"><script>
onmessage = ({ data: { script, files }, ports }) => {
  onmessage = null;
  new Worker(URL.createObjectURL(new Blob([script], { type: "text/javascript" })))
    .postMessage(files, ports);
};
</script>`;
const LONGEST_START_MS = 60_000;
/** Far more than honest ones have. */
const LONGEST_REPLY = 1 << 21;
const LONGEST_OUTPUT = 1 << 16;
const TOLD_EVERY_MS = 200;

/** @typedef {{reply: string, fault?: undefined} | {fault: string}} Outcome */

export class Sandbox {
  #frame = document.createElement("iframe");
  #channel = new MessageChannel();

  /** @param {Bytes} script @param {Record<string, Bytes>} files */
  async start(script, files) {
    const frame = Object.assign(this.#frame, { hidden: true, srcdoc: FRAME });
    frame.sandbox.add("allow-scripts");
    frame.onload = () =>
      frame.contentWindow?.postMessage({ script, files }, "*", [this.#channel.port2]);
    document.body.append(frame);
    const said = await this.#next(LONGEST_START_MS);
    if (said?.isUp) return;
    throw said ? Failure.from(said.error) : new Failure("blocked");
  }

  /** A bot shares the worker, so nothing that comes from it is trusted.
   * @param {string} request @param {number} patienceMs
   * @param {(soFar: string) => void} onPrinted only in a call that is slow or fails
   * @returns {Promise<Outcome>} */
  async ask(request, patienceMs, onPrinted) {
    let [printed, told] = ["", ""];
    const tell = () => {
      if (told !== printed) onPrinted(printed);
      told = printed;
    };
    const telling = setInterval(tell, TOLD_EVERY_MS);
    this.#channel.port1.postMessage(request);
    const said = await this.#next(patienceMs, (line) => {
      printed = (printed + line).slice(0, LONGEST_OUTPUT);
    });
    clearInterval(telling);
    if (typeof said?.reply === "string" && said.reply.length < LONGEST_REPLY) return said;
    tell();
    if (!said) return { fault: "time" };
    return { fault: said.fault === "recursion" ? "recursion" : "crash" };
  }

  /** A worker ends with its frame, whatever it is doing. */
  end() {
    this.#channel.port1.close();
    this.#frame.remove();
  }

  /** @param {number} ms @param {(line: string) => void} [onLine]
   * @returns {Promise<any>} nothing, if that long passes first */
  #next(ms, onLine) {
    return new Promise((resolve) => {
      const timer = setTimeout(resolve, ms);
      this.#channel.port1.onmessage = ({ data }) => {
        if (typeof data?.printed === "string") return onLine?.(data.printed);
        clearTimeout(timer);
        resolve(Object(data));
      };
    });
  }
}
