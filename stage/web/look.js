// How the host page wants a board to look.

import { preferences } from "./preferences.js";

export class Look {
  #asked;

  /**
   * @param {HTMLElement} _host
   * @param {import("./view.js").View} _view
   * @param {import("./asked.js").Asked} asked
   * @param {() => void} _onChange
   */
  constructor(_host, _view, asked, _onChange) {
    this.#asked = asked;
  }

  /** The host's colours change the picture. */
  get isCustom() {
    return false;
  }

  /** The fields of stage/environment.py that the `look` event also carries. */
  get fields() {
    return { theme: this.#asked.theme, theme_choice: preferences.theme, ui: this.#asked.ui };
  }
}
