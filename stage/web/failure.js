/** A reason why a board cannot run. `key` names its sentence in the message catalogues. */
export class Failure extends Error {
  /** @param {string} key @param {string} [subject] the file, board or error in question */
  constructor(key, subject = "") {
    super(`${key} ${subject}`);
    this.key = key;
    this.subject = subject;
  }

  get retryHelps() {
    return this.key !== "no-wasm" && this.key !== "unknown-board";
  }

  /** @param {unknown} error */
  static from(error) {
    if (error instanceof Failure) return error;
    console.error(error);
    const lines = String(error instanceof Error ? error.message : error).trim();
    return new Failure("crashed", lines.slice(lines.lastIndexOf("\n") + 1).slice(0, 160));
  }
}
