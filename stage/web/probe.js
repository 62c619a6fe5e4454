// Reads the host page's custom properties, and hears when they change. See styles/probe.css.

import { BLACK, contrast, mix, opposite, over, parse, WHITE } from "./colours.js";

/** @typedef {import("./colours.js").Colour} Colour */

const ROLES = ["ground", "text", "lines", "first", "second", "accent"];
const COLOUR_FUNCTION = /\b(rgba?|color|(ok)?l(ab|ch))\([^()]*\)/g;

export class Probe {
  #host;
  #probe;
  #onChange;
  #laidOut = false;

  /**
   * @param {HTMLElement} host
   * @param {HTMLElement} probe
   * @param {{change: () => void, font: (family: string) => void}} on
   */
  constructor(host, probe, on) {
    this.#host = host;
    this.#probe = probe;
    this.#onChange = on.change;
    probe.addEventListener("transitionend", on.change);
    // Its text changes width with the font, and nothing has a transition while it is hidden.
    new ResizeObserver(([{ contentRect }]) => {
      if (!contentRect.width) return;
      this.#laidOut = true;
      on.font(getComputedStyle(probe).fontFamily);
      on.change();
    }).observe(probe);
  }

  get laidOut() {
    return this.#laidOut;
  }

  /** Asking for the height itself would lay the page out. */
  get hasHeight() {
    return !["", "auto", "0px"].includes(getComputedStyle(this.#probe).minHeight);
  }

  /** The valid ones, by role. @returns {Record<string, Colour>} */
  get colours() {
    const read = ROLES.map((role, at) => {
      // A bad value leaves the first clear, and the second black.
      const { backgroundColor, floodColor } = getComputedStyle(this.#probe.children[at]);
      const colour = parse(backgroundColor);
      const isClearGround = role === "ground" && !parse(floodColor)[3];
      return backgroundColor && (colour[3] || isClearGround) ? [[role, colour]] : [];
    });
    return Object.fromEntries(read.flat());
  }

  /** The colour behind the board. Of a picture, only the text on it can tell. */
  get backdrop() {
    const text = this.#resolve("currentcolor");
    const guess = opposite(text) === WHITE ? WHITE : mix(BLACK, WHITE, 0.07);
    /** @param {Element | null | undefined} element @returns {Colour} */
    const behind = (element) => {
      if (!element) return guess;
      // A page that fades to its other theme does not have the new background yet.
      for (const fade of element.getAnimations()) {
        const { transitionProperty } = /** @type {CSSTransition} */ (fade);
        if (transitionProperty === "background-color") fade.finished.then(this.#onChange, () => {});
      }
      const { backgroundColor, backgroundImage } = getComputedStyle(element);
      const colour = this.#resolve(backgroundColor);
      const seen = colour[3] === 1 ? colour : over(colour, behind(parentOf(element)));
      if (backgroundImage === "none") return seen;
      const stops = backgroundImage.match(COLOUR_FUNCTION) ?? [];
      const mean = stops
        .map((stop) => over(this.#resolve(stop), seen))
        .reduce((sum, stop, at) => mix(sum, stop, 1 / (at + 1)), seen);
      return contrast(mean, text) >= 3 ? mean : guess;
    };
    return behind(this.#host);
  }

  /** @param {string} colour in any notation */
  #resolve(colour) {
    const scratch = /** @type {HTMLElement} */ (this.#probe.lastElementChild);
    scratch.style.backgroundColor = `color-mix(in srgb, ${colour} 100%, red)`;
    return parse(getComputedStyle(scratch).backgroundColor);
  }
}

/** @param {Element} element */
function parentOf(element) {
  const root = /** @type {ShadowRoot} */ (element.getRootNode());
  return element.assignedSlot ?? element.parentElement ?? root.host;
}
