// How far the shapes of a draw list may reach. It errs on the wide side.

/** @typedef {[left: number, top: number, right: number, bottom: number]} Extent */

/** @param {Shape[]} shapes @returns {Extent} Inside out if there are none. */
export function extentOf(shapes) {
  /** @type {Extent} */
  const extent = [Infinity, Infinity, -Infinity, -Infinity];
  const include = (/** @type {number} */ x, /** @type {number} */ y, /** @type {number} */ pad) => {
    extent[0] = Math.min(extent[0], x - pad);
    extent[1] = Math.min(extent[1], y - pad);
    extent[2] = Math.max(extent[2], x + pad);
    extent[3] = Math.max(extent[3], y + pad);
  };

  /** @param {Shape[]} inner @param {number[]} placing */
  const visit = (inner, [originX, originY, scale, turn]) => {
    const [cos, sin] = [scale * Math.cos(turn), scale * Math.sin(turn)];
    for (const shape of inner) {
      const [kind, ink] = shape;
      // A glow fades out within one and a half times its blur, which no group scales.
      const edge = kind === "text" ? 0 : (Math.abs(scale) * ink?.[1]) / 2 + 1.5 * ink?.[5];
      const reach = (/** @type {number} */ x, /** @type {number} */ y, radius = 0) =>
        include(
          originX + x * cos - y * sin,
          originY + x * sin + y * cos,
          edge + radius * Math.abs(scale),
        );
      if (kind === "path") {
        for (const points of shape[2]) {
          for (let at = 0; at < points.length; at += 2) reach(points[at], points[at + 1]);
        }
      } else if (kind === "arc") reach(shape[2], shape[3], shape[4]);
      else if (kind === "box") {
        const [left, top, width, height] = shape[2];
        for (const x of [left, left + width]) for (const y of [top, top + height]) reach(x, y);
      } else if (kind === "text") {
        const [, text, x, y, size, , , , , maxWidth] = shape;
        reach(x, y, size + (maxWidth || 1.5 * size * text.length));
      } else if (kind === "group") {
        const [, held, x, y, size, angle] = shape;
        const origin = [originX + x * cos - y * sin, originY + x * sin + y * cos];
        visit(held, [...origin, scale * size, turn + angle]);
      } else if (ink) visit(ink, [originX, originY, scale, turn]);
    }
  };

  visit(shapes, [0, 0, 1, 0]);
  return extent;
}
