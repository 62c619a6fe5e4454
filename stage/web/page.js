// The page around the boards: its language, and the control that pauses the whole gallery.

import { closestLanguage, say } from "./build-data.js";
import { linkOptions } from "./element.js";
import { documentParsed } from "./parsed.js";

let language = "en";

export function preparePage() {
  chooseLanguage();
  // Translating as the parser goes means that no English is painted and then replaced.
  const parsing = new MutationObserver(translate);
  parsing.observe(document, { childList: true, subtree: true });
  documentParsed().then(() => {
    parsing.disconnect();
    translate();
    document.querySelector("#pause-all")?.addEventListener("click", togglePauseAll);
  });
  addEventListener("hashchange", () => {
    if (!linkOptions().lang) return;
    chooseLanguage();
    translate();
  });
}

function chooseLanguage() {
  language = closestLanguage([linkOptions().lang, ...navigator.languages]);
  document.documentElement.lang = language;
}

function translate() {
  for (const element of /** @type {NodeListOf<HTMLElement>} */ (
    document.querySelectorAll("[data-say]")
  )) {
    const text = say(language, element.dataset.say ?? "");
    // An empty element is one that the parser has yet to fill.
    if (element.textContent && element.textContent !== text) element.textContent = text;
  }
  const { lang } = linkOptions();
  if (!lang) return;
  for (const board of document.querySelectorAll("inarow-board:not([fragment])")) {
    board.setAttribute("lang", language);
  }
  for (const link of /** @type {NodeListOf<HTMLAnchorElement>} */ (
    document.querySelectorAll("a[href*='.html']")
  )) {
    link.hash = `lang=${language}`;
  }
}

/** @param {Event} event */
function togglePauseAll({ currentTarget }) {
  const button = /** @type {HTMLElement} */ (currentTarget);
  const pausing = button.dataset.say === "page.pause-all";
  for (const board of document.querySelectorAll("inarow-board[controls]")) {
    board.toggleAttribute("paused", pausing);
  }
  button.dataset.say = pausing ? "page.play-all" : "page.pause-all";
  translate();
}
