// Colours as `[red, green, blue, alpha]`, each from 0 to 1.

/** @typedef {number[]} Colour */

export const WHITE = [1, 1, 1, 1];
export const BLACK = [0, 0, 0, 1];

/** @param {string} computed as a browser gives the result of `color-mix(in srgb, …)` */
export function parse(computed) {
  const numbers = computed.match(/-?[\d.]+(e-?\d+)?/g) ?? [];
  const scale = computed.startsWith("rgb") ? 255 : 1;
  const [red = 0, green = 0, blue = 0, alpha = 1] = numbers.map(Number);
  return [...[red, green, blue].map((one) => Math.max(0, Math.min(1, one / scale))), alpha];
}

/** `#rrggbb`. @param {Colour} colour */
export function hex(colour) {
  const bytes = colour.slice(0, 3).map((one) => Math.round(one * 255));
  return `#${bytes.map((byte) => byte.toString(16).padStart(2, "0")).join("")}`;
}

/** @param {Colour} colour @param {Colour} other @param {number} share of the other */
export function mix(colour, other, share) {
  return [...[0, 1, 2].map((at) => colour[at] + (other[at] - colour[at]) * share), 1];
}

/** @param {Colour} colour @param {Colour} behind */
export const over = (colour, behind) => mix(behind, colour, colour[3]);

/** As WCAG defines it. @param {Colour} colour @param {Colour} other */
export function contrast(colour, other) {
  const ratio = (luminance(colour) + 0.05) / (luminance(other) + 0.05);
  return Math.max(ratio, 1 / ratio);
}

/** Whichever of white and black reads better on it. @param {Colour} colour */
export function opposite(colour) {
  return contrast(WHITE, colour) >= contrast(BLACK, colour) ? WHITE : BLACK;
}

/** Paled or darkened no further than text must be. @param {Colour} colour @param {Colour} ground */
export function legible(colour, ground, least = 4.6) {
  const steps = Array.from({ length: 11 }, (_, at) => mix(colour, opposite(ground), at / 10));
  return steps.find((step) => contrast(step, ground) >= least) ?? opposite(ground);
}

/** @param {Colour} colour */
function luminance(colour) {
  const [red, green, blue] = colour.map((one) =>
    one <= 0.04045 ? one / 12.92 : ((one + 0.055) / 1.055) ** 2.4,
  );
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue;
}
