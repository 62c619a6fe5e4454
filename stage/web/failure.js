/** A reason why a board cannot run. `key` names its sentence in the message catalogues. */
export class Failure extends Error {
  /** @param {string} key @param {string} [subject] the file, board or error in question */
  constructor(key, subject = "") {
    super(`${key} ${subject}`);
    this.key = key;
    this.subject = subject;
  }

  get retryHelps() {
    return !["no-wasm", "too-old", "unknown-board"].includes(this.key);
  }

  /** A file of an older release may be called missing, or unreachable when the 404 has no CORS
   * header, or damaged when the server answers with a page. */
  get mayBeOutdated() {
    return this.retryHelps && this.key !== "stalled";
  }

  /** @param {unknown} error */
  static from(error) {
    if (error instanceof Failure) return error;
    console.error(error);
    const lines = String(error instanceof Error ? error.message : error).trim();
    return new Failure("crashed", lines.slice(lines.lastIndexOf("\n") + 1).slice(0, 160));
  }
}
