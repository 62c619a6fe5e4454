// Dresses a page of our own in the person's theme. Run from the head, it precedes the first paint.

import { followPreferences, preferences, resolvedTheme } from "./preferences.js";

export function showTheme() {
  const root = document.documentElement;
  // An exported file keeps its own theme, until the person chooses another on this visit.
  preferences.theme = root.dataset.ownTheme ?? preferences.theme;
  root.dataset.theme = resolvedTheme(preferences.theme);
  const ground = getComputedStyle(root).backgroundColor;
  document.querySelector("meta[name=theme-color]")?.setAttribute("content", ground);
}

/** @param {string} scope */
export function followTheme(scope) {
  preferences.addEventListener("change", showTheme);
  followPreferences(scope);
}
