// What stands on the stage until Python is up.

import { build } from "./build-data.js";

export class Poster {
  #host;
  #view;
  #asked;
  #site;

  /**
   * @param {HTMLElement} host
   * @param {import("./view.js").View} view
   * @param {import("./asked.js").Asked} asked
   * @param {import("./look.js").Look} _look
   * @param {URL} [site]
   */
  constructor(host, view, asked, _look, site) {
    this.#host = host;
    this.#view = view;
    this.#asked = asked;
    this.#site = site;
  }

  /** Call whenever the board, its options or its look may have changed, until `handOver`. */
  show() {
    // The site's own pages, which define this element while still being parsed, bring posters.
    if (document.readyState === "loading" || this.#host.querySelector("[slot=poster]")) return;
    const poster = build.boards[this.#asked.board]?.posters?.[this.#asked.theme];
    if (poster) this.#view.showPoster(new URL(poster, this.#site).href);
  }

  /** @param {{near: boolean, visible: boolean, paused: boolean, reducedMotion: boolean}} _state */
  follow(_state) {}

  /** The person has acted on what is showing, so it stays as it is. */
  hold() {}

  /** Ends the poster. Gives the early events that tell Python what was showing.
   * @returns {[string, ...unknown[]][]} */
  handOver() {
    return [];
  }
}
