// Puts the lab's panels into the page. Python describes them; the board's own styles dress them.

import { render } from "preact";
import { BOARD_ICONS } from "../icons.js";
import { toElements } from "../view.js";
import controls from "./controls.css";
import { LAB_ICONS } from "./icons.js";
import layout from "./layout.css";

Object.assign(BOARD_ICONS, LAB_ICONS);

/** @param {string} selector */
export const find = (selector) => /** @type {HTMLElement} */ (document.querySelector(selector));

/** Nested, so that the rules for buttons and fields leave the masthead alone. */
export function dressPage() {
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(`main{${controls}}${layout}`);
  document.adoptedStyleSheets = [sheet];
}

/** @param {Record<string, Markup[]>} regions */
export function showRegions(regions) {
  const focused = document.activeElement;
  const held = find("#moves")?.dataset.holds;
  const reported = find(".report")?.textContent;
  const log = find(".log");
  const followsLog = !log || log.scrollHeight - log.scrollTop < log.clientHeight + 24;
  for (const [id, markup] of Object.entries(regions))
    render(markup.map(toElements), find(`#${id}`));
  // A field keeps what is being typed in it, until the board has something new for it.
  const moves = /** @type {HTMLInputElement?} */ (find("#moves"));
  if (moves && moves.dataset.holds !== held) moves.value = String(moves.dataset.holds);
  if (regions.output && followsLog) find(".log").scrollTop = find(".log").scrollHeight;
  if (reported !== find(".report")?.textContent) bringUpReport();
  // A control that has gone would take the keyboard's place in the page with it.
  if (focused && !focused.isConnected) find("[aria-selected=true]").focus({ preventScroll: true });
}

/** Scrolls its panel, and never the page. */
function bringUpReport() {
  const [leaf, report] = [find("#leaf"), find(".report")];
  if (!report?.textContent) return;
  const [outer, inner] = [leaf, report].map((one) => one.getBoundingClientRect());
  leaf.scrollTop += Math.max(0, Math.min(inner.top - outer.top, inner.bottom - outer.bottom + 12));
}

/** @param {string} selector */
export function focusOn(selector) {
  const control = find(selector);
  control?.focus();
  if (control instanceof HTMLInputElement) control.select();
}
