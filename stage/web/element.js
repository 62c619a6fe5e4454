// <inarow-board>. An element cannot be defined twice, so this one is only a shell, which a newer
// release can fill with its own boards. An old script may meet any later one: keep `Release`,
// `Filling` and `Handed` as they are.

import { boardsOf } from "./board.js";

const TAG = "inarow-board";

/**
 * @typedef {object} Handed what a board that has not started leaves to its successor
 * @property {boolean} touched
 * @property {[string, ...unknown[]][]} waiting
 * @property {number} handOvers
 *
 * @typedef {object} Filling
 * @property {() => void} placed the element is in another place, or in none
 * @property {() => Handed | undefined} leave gives the element up, unless Python is running it
 *
 * @typedef {object} Release
 * @property {PropertyDescriptorMap} properties
 * @property {(host: HTMLElement, renew: () => Promise<void>, handed?: Handed) => Filling} fill
 * @property {() => Promise<Release | undefined>} [findNewer]
 */

/** @type {Release} */
let latest;
/** @type {Set<BoardElement>} */
const connected = new Set();

class BoardElement extends HTMLElement {
  #release = latest;
  /** @type {Filling | undefined} */
  #filling;

  constructor() {
    super();
    // What was set before this script came would hide the properties.
    for (const [name, value] of Object.entries(this)) {
      if (!Object.hasOwn(latest.properties, name)) continue;
      Reflect.deleteProperty(this, name);
      Reflect.set(this, name, value);
    }
  }

  connectedCallback() {
    // Those in a window that has closed were never told.
    for (const other of connected) if (!other.ownerDocument.defaultView) connected.delete(other);
    connected.add(this);
    if (!this.#catchUp()) this.#filling?.placed();
  }

  disconnectedCallback() {
    connected.delete(this);
    this.#filling?.placed();
  }

  /** Whether it has a new filling. */
  #catchUp() {
    const handed = this.#release === latest ? undefined : this.#filling?.leave();
    if (this.#filling && !handed) return false;
    this.#release = latest;
    this.#filling = latest.fill(this, () => this.#renew(), handed);
    this.#filling.placed();
    return true;
  }

  async #renew() {
    const release = this.#release;
    const newer = release === latest && (await release.findNewer?.());
    if (newer && release === latest) use(newer);
    for (const element of connected) element.#catchUp();
  }
}

/** @param {Release} release */
function use(release) {
  latest = release;
  Object.defineProperties(BoardElement.prototype, release.properties);
}

/** @param {import("./runtime.js").Runtime} runtime @param {URL} [site] @returns {Release} */
export function defineElement(runtime, site, onSite = false) {
  use(boardsOf({ runtime, site, onSite }));
  if (!customElements.get(TAG)) customElements.define(TAG, BoardElement);
  return latest;
}
