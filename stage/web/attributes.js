// The element's attributes, and the properties that reflect them.

import { build } from "./build-data.js";

const FLAGS = ["controls", "fragment", "paused", "remember"];
const OPTIONS = Object.values(build.boards).flatMap((board) => board.options);

/** Frameworks write `false` as text. @param {string | null} text */
const meansYes = (text) => text !== null && text.trim().toLowerCase() !== "false";

/** @param {Element} host @param {string} flag */
export const isSet = (host, flag) => meansYes(host.getAttribute(flag));

/** The last is what a framework makes of `searchDepth` until the element is defined.
 * @param {string} name */
const spellings = (name) => ["-", "_", ""].map((joint) => name.replaceAll("_", joint));

/** @param {Element} host @param {string} name */
export function optionText(host, name) {
  const given = spellings(name).find((spelling) => host.hasAttribute(spelling));
  return given ? host.getAttribute(given) : null;
}

/** @param {string} name @returns {PropertyDescriptor & ThisType<Element>} */
const flag = (name) => ({
  get() {
    return isSet(this, name);
  },
  set(value) {
    if (typeof value === "string" ? meansYes(value) : value) this.setAttribute(name, "");
    else this.removeAttribute(name);
  },
});

/** @param {string} name @returns {PropertyDescriptor & ThisType<Element>} */
const text = (name) => ({
  get() {
    // Every element has a `lang`, and that is never null.
    return optionText(this, name) ?? (name === "lang" ? "" : null);
  },
  set(value) {
    // Left unset, a board whose `autoplay` is false would play.
    if (name === "autoplay" && typeof value === "boolean") value = value ? "attract" : "off";
    const wording = value === false ? "" : [value].flat().join(" ");
    for (const spelling of spellings(name)) this.removeAttribute(spelling);
    if (wording) this.setAttribute(spellings(name)[0], wording);
  },
});

/** @type {PropertyDescriptor & ThisType<Element>} */
const state = {
  get() {
    return this.getAttribute("state");
  },
};

/** @param {string} name */
const camelCase = (name) => name.replace(/_(.)/g, (_, letter) => letter.toUpperCase());

/** @type {PropertyDescriptorMap} */
export const properties = { state };
for (const name of FLAGS) properties[name] = flag(name);
for (const name of ["board", "theme", "ui", "load", ...OPTIONS]) {
  properties[name] = properties[camelCase(name)] = text(name);
}
// A newer release defines them again.
for (const property of Object.values(properties)) property.configurable = true;
