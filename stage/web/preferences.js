// A person's theme and language, on the site's pages and in single files. An embed has neither.

import { linkOptions, withLanguage } from "./link.js";

const THEMES = ["auto", "dark", "light"];

export const systemIsLight = matchMedia("(prefers-color-scheme: light)");

/** Sends "change" when the theme or the language to show may be another. */
export const preferences = Object.assign(new EventTarget(), {
  /** @type {string | null} Null in an embed. */
  theme: null,
  /** @type {string | null} */
  language: null,
  /** The control has been used on this visit, which outranks a language that was asked for. */
  languageIsFresh: false,
});

let prefix = "";

/** @param {string} scope the path that keeps two copies on one origin apart */
export function recallPreferences(scope) {
  prefix = `inarow:preferences:${scope}:`;
  recall();
}

/** @param {string} scope */
export function followPreferences(scope) {
  recallPreferences(scope);
  addEventListener("storage", ({ key }) => (key === null || key.startsWith(prefix)) && recall());
  // A page that was kept for the Back button has missed what was chosen since.
  addEventListener("pageshow", ({ persisted }) => persisted && recall());
  addEventListener("hashchange", () => {
    if (!linkOptions().lang) return;
    preferences.languageIsFresh = false;
    announce();
  });
  systemIsLight.addEventListener("change", announce);
}

/** @param {"theme" | "language"} name @param {string} value */
export function prefer(name, value) {
  if (!preferences.theme) return;
  preferences[name] = value;
  preferences.languageIsFresh ||= name === "language";
  try {
    // Left in the address, a link's language would come back on reload.
    if (name === "language" && linkOptions().lang)
      history.replaceState(history.state, "", withLanguage(location.href));
    localStorage.setItem(prefix + name, value);
  } catch {
    // In a sandbox, or with storage denied or full, the choice lasts as long as the page.
  }
  announce();
}

/** `dark` or `light`. @param {string | null} choice */
export function resolvedTheme(choice) {
  return choice === "light" || (choice === "auto" && systemIsLight.matches) ? "light" : "dark";
}

/** Language tags, best first. @param {(string | null | undefined)[]} asked by link or attribute */
export function wantedLanguages(...asked) {
  const { language, languageIsFresh } = preferences;
  return [...(languageIsFresh ? [] : asked), language, ...navigator.languages];
}

function recall() {
  try {
    preferences.theme = localStorage.getItem(`${prefix}theme`);
    preferences.language = localStorage.getItem(`${prefix}language`);
  } catch {
    // Storage is denied, so nothing was kept.
  }
  announce();
}

function announce() {
  if (!THEMES.includes(preferences.theme ?? "")) preferences.theme = "auto";
  preferences.dispatchEvent(new Event("change"));
}
