// What an element is asked to show, by its attributes, the address and the person's preferences.

import { build, closestLanguage } from "./build-data.js";
import { linkOptions } from "./link.js";
import { preferences, resolvedTheme, wantedLanguages } from "./preferences.js";

/** @param {string} name */
export const spellings = (name) => [name, name.replaceAll("_", "-")];

export class Asked {
  #host;

  /** @param {HTMLElement} host */
  constructor(host) {
    this.#host = host;
  }

  get board() {
    return (this.#host.getAttribute("board") ?? "").trim().toLowerCase();
  }

  get theme() {
    return resolvedTheme(this.#host.getAttribute("theme")?.toLowerCase() ?? null);
  }

  get ui() {
    const ui = this.#host.getAttribute("ui")?.trim().toLowerCase();
    return ui === "compact" || ui === "bare" ? ui : "full";
  }

  get language() {
    return closestLanguage(wantedLanguages(this.#linkedLanguage, this.#host.getAttribute("lang")));
  }

  get layout() {
    if (build.boards[this.board].isGame) return "game";
    if (this.#pageControls) return "page";
    return this.#host.hasAttribute("controls") ? "card" : "alone";
  }

  /** How the board looks until Python is up. @returns {PageChanges} */
  get shell() {
    const shell = build.boards[this.board].shells[this.language];
    if (this.layout === "alone") return { ...shell, controls: [] };
    const own = this.#pageControls;
    return own ? { ...shell, controls: JSON.parse(own)[this.language] } : shell;
  }

  get ownOptions() {
    const host = this.#host;
    const given = build.boards[this.board].options.flatMap(spellings);
    const options = Object.fromEntries(
      given
        .filter((name) => host.hasAttribute(name))
        .map((name) => [name, host.getAttribute(name)]),
    );
    // So that the links of a gallery's card carry the language on.
    if (this.#linkedLanguage && !host.hasAttribute("fragment")) options.lang = this.language;
    return withoutStaleLanguage(options);
  }

  get linkOptions() {
    return withoutStaleLanguage(this.#host.hasAttribute("fragment") ? linkOptions() : {});
  }

  /** On a page of our own, the language in the address is that of every board. */
  get #linkedLanguage() {
    return preferences.theme || this.#host.hasAttribute("fragment") ? linkOptions().lang : null;
  }

  /** A board's own page brings its controls, which no other page should have to download. */
  get #pageControls() {
    return preferences.theme && window === window.top ? this.#host.dataset.controls : undefined;
  }
}

/** @param {Record<string, string | null>} options */
function withoutStaleLanguage(options) {
  if (preferences.languageIsFresh) delete options.lang;
  return options;
}
