// How the host page wants a board to look.

import { contrast, hex, legible, mix, opposite, over, WHITE } from "./colours.js";
import { preferences } from "./preferences.js";
import { Probe } from "./probe.js";

/** @typedef {import("./colours.js").Colour} Colour */

export class Look {
  #asked;
  #view;
  #probe;
  #told = "";

  /**
   * @param {HTMLElement} host
   * @param {import("./view.js").View} view
   * @param {import("./asked.js").Asked} asked
   * @param {() => void} onChange called when the page's CSS has changed `fields`
   */
  constructor(host, view, asked, onChange) {
    this.#asked = asked;
    this.#view = view;
    this.#probe = new Probe(host, view.find(".probe"), {
      change: () => {
        const before = this.#told;
        if (JSON.stringify(this.fields) !== before) onChange();
      },
      font: (family) => {
        view.screen.font = family;
      },
    });
  }

  /** The fields of stage/environment.py that the `look` event also carries. Reading them brings
   * the controls up to date too, so that they never disagree with the canvas. */
  get fields() {
    // Each reading would style the page again as it is parsed. The first layout asks in good time.
    const reads = this.#probe.laidOut || document.readyState !== "loading";
    const given = reads ? this.#probe.colours : {};
    const clear = given.ground?.[3] < 1;
    const tint = clear
      ? [`--tint:color(srgb ${given.ground.slice(0, 3).join(" ")}/${given.ground[3]})`]
      : [];
    this.#view.showHeight(reads && this.#probe.hasHeight);
    let theme = this.#asked.theme;
    if (given.ground) {
      if (clear) given.ground = over(given.ground, this.#probe.backdrop);
      const ink = opposite(given.ground);
      theme = ink === WHITE ? "dark" : "light";
      given.text ??= legible(mix(ink, given.ground, 0.1), given.ground, 7);
    }
    const entries = Object.entries(given).map(([role, colour]) => [
      role,
      hex(given.ground ? over(colour, given.ground) : colour),
    ]);
    const fields = {
      theme,
      theme_choice: preferences.theme,
      ui: this.#asked.ui,
      /** @type {Record<string, string>} */
      colours: Object.fromEntries(entries),
      clear_ground: clear,
    };
    this.#view.showLook(fields, [...tokens(given), ...tint]);
    this.#told = JSON.stringify(fields);
    return fields;
  }
}

/** Those of styles/tokens.css that the given colours replace. @param {Record<string, Colour>} given */
function tokens({ ground, text, first, second, accent }) {
  // On a ground of middling brightness, a step towards the text would leave it too little contrast.
  const step = (/** @type {number} */ share) => {
    const isMiddling = contrast(text, mix(ground, text, 0.2)) < 4.6;
    return mix(ground, isMiddling ? opposite(text) : text, share);
  };
  const readable = (/** @type {Colour} */ colour) => legible(legible(colour, step(0.16)), ground);
  const action = accent ?? (ground && text);
  const colours = {
    text,
    first,
    second,
    accent: ground ? readable(accent ?? text) : accent,
    action,
    "on-action": action && opposite(action),
    ...(ground && {
      ground,
      surface: step(0.05),
      raised: step(0.1),
      hover: step(0.16),
      rule: step(0.14),
      edge: mix(ground, text, 0.6),
      muted: readable(mix(text, ground, 0.28)),
    }),
  };
  return Object.entries(colours).flatMap(([name, colour]) =>
    colour ? [`--${name}:${hex(colour)}`] : [],
  );
}
