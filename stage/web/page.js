// The page around the boards: its language, and the controls of the masthead and the gallery.

import { closestLanguage } from "./build-data.js";
import { linkOptions, withLanguage } from "./link.js";
import { documentParsed } from "./parsed.js";
import { prefer, preferences, resolvedTheme, wantedLanguages } from "./preferences.js";

/** @param {string} selector @returns {NodeListOf<any>} */
const all = (selector) => document.querySelectorAll(selector);

export function preparePage() {
  document.documentElement.classList.toggle("framed", window !== window.top);
  translate();
  // Translating as the parser goes means that no English is painted and then replaced.
  const parsing = new MutationObserver(translate);
  parsing.observe(document, { childList: true, subtree: true });
  documentParsed().then(() => {
    parsing.disconnect();
    translate();
  });
  preferences.addEventListener("change", translate);
  document.addEventListener("click", ({ target }) => {
    const button = /** @type {Element} */ (target).closest("button");
    if (button?.id === "pause-all") togglePauseAll(button);
    if (button?.id === "theme") switchTheme();
  });
  document.addEventListener("change", ({ target }) => {
    const { id, value } = /** @type {HTMLSelectElement} */ (target);
    if (id === "language") prefer("language", value);
  });
}

function translate() {
  const asked = preferences.languageIsFresh ? undefined : linkOptions().lang;
  const language = closestLanguage(wantedLanguages(asked));
  document.documentElement.lang = language;
  for (const element of all("[data-en]")) {
    const text = element.dataset[language];
    // An empty element is one that the parser has yet to fill.
    if (element.textContent && element.textContent !== text) element.textContent = text;
  }
  for (const select of all("#language")) select.value = language;
  for (const link of all("a[href*='.html']")) {
    const address = withLanguage(link.href, asked && language);
    if (address !== link.href) link.href = address;
  }
}

/** Switching back to the system's theme means following the system again. */
function switchTheme() {
  const other = resolvedTheme(preferences.theme) === "dark" ? "light" : "dark";
  prefer("theme", other === resolvedTheme("auto") ? "auto" : other);
}

/** @param {HTMLElement} button */
function togglePauseAll(button) {
  const pausing = button.classList.toggle("paused");
  for (const board of all("inarow-board")) board.toggleAttribute("paused", pausing);
}
