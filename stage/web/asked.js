// What an element is asked to show, by its attributes, the address and the person's preferences.

import { isSet, optionText } from "./attributes.js";
import { build, closestLanguage } from "./build-data.js";
import { linkOptions } from "./link.js";
import { preferences, resolvedTheme, wantedLanguages } from "./preferences.js";

const LOOKS = {
  theme: ["dark", "light", "auto"],
  ui: ["full", "compact", "bare"],
  load: ["visible", "touch"],
};

export class Asked {
  #host;
  #reported = new Set();

  /** @param {HTMLElement} host */
  constructor(host) {
    this.#host = host;
  }

  get board() {
    return (this.#host.getAttribute("board") ?? "").trim().toLowerCase();
  }

  get isGame() {
    return build.boards[this.board]?.isGame;
  }

  /** Differs whenever the attributes ask for another game. */
  get game() {
    const flags = ["controls", "fragment", "remember"].map((flag) => this.has(flag));
    return JSON.stringify([this.board, this.#givenOptions, flags]);
  }

  /** It stands inside another board, to show how it would look on someone else's page. */
  get isPreview() {
    const { host } = /** @type {ShadowRoot} */ (this.#host.getRootNode());
    return host?.localName === this.#host.localName;
  }

  /** It is on a page of our own, and follows the person's preferences. */
  get isOurs() {
    return Boolean(preferences.theme) && !this.isPreview;
  }

  get waitsForTouch() {
    return this.#look("load") === "touch";
  }

  /** @param {string} flag */
  has(flag) {
    return isSet(this.#host, flag);
  }

  get theme() {
    return resolvedTheme(this.#look("theme"));
  }

  get ui() {
    return this.#look("ui");
  }

  /** A bad value gets the default. Readers need not hear of it. @param {keyof typeof LOOKS} name */
  #look(name) {
    const [value, choices] = [this.#host.getAttribute(name)?.trim().toLowerCase(), LOOKS[name]];
    if (!value || choices.includes(value)) return value || choices[0];
    const problem = `inarow-board: ${name}="${value}" is not one of ${choices.join(", ")}`;
    if (!this.#reported.has(problem)) console.warn(problem);
    this.#reported.add(problem);
    return choices[0];
  }

  get language() {
    return closestLanguage(wantedLanguages(this.#linkedLanguage, this.#host.getAttribute("lang")));
  }

  get layout() {
    if (this.isGame) return "game";
    if (build.boards[this.board].steps) return "steps";
    if (this.#pageControls) return "page";
    return this.hasControls ? "card" : "alone";
  }

  get hasControls() {
    return Boolean(this.#pageControls) || this.has("controls");
  }

  /** How the board looks until Python is up. @returns {PageChanges} */
  get shell() {
    const { shells, wholeShells, outline } = build.boards[this.board];
    const { title, label, ...parts } = shells[this.language];
    const shell = { ...parts, label: label?.replace("{title}", title) };
    if (wholeShells && outline)
      shell.controls = outline.map((one) => one && ["div", { class: one }]);
    // A showcase board's last control holds its sliders.
    if (!this.isGame && !this.hasControls) shell.controls = shell.controls?.slice(0, -1);
    const own = this.#pageControls;
    return own ? { ...shell, controls: JSON.parse(own)[this.language] } : shell;
  }

  get ownOptions() {
    const options = this.#givenOptions;
    // So that the links of a gallery's card carry the language on.
    if (this.#linkedLanguage && !this.has("fragment")) options.lang = this.language;
    return withoutStaleLanguage(options);
  }

  get linkOptions() {
    return withoutStaleLanguage(this.has("fragment") ? linkOptions() : {});
  }

  /** @returns {Record<string, string | null>} */
  get #givenOptions() {
    const names = build.boards[this.board]?.options ?? [];
    const texts = names.map((name) => [name, optionText(this.#host, name)]);
    return Object.fromEntries(texts.filter(([, text]) => text !== null));
  }

  /** On a page of our own, the language in the address is that of every board. */
  get #linkedLanguage() {
    return this.isOurs || this.has("fragment") ? linkOptions().lang : null;
  }

  /** A board's own page brings its controls, which no other page should have to download. */
  get #pageControls() {
    return this.isOurs && window === window.top ? this.#host.dataset.controls : undefined;
  }
}

/** @param {Record<string, string | null>} options */
function withoutStaleLanguage(options) {
  if (preferences.languageIsFresh) delete options.lang;
  return options;
}
