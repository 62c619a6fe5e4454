// Replays a draw list on a canvas. The tuples are defined in scenes/kit/shapes.py.

import { extentOf } from "./extent.js";

export const WIDTH = 480;
export const HEIGHT = 300;
const FONT = 'Figtree, system-ui, -apple-system, "Segoe UI", Roboto, "Noto Sans", sans-serif';
const MOST_PIXEL_RATIO = 2;

/** @typedef {CanvasRenderingContext2D} Context */
/** @typedef {{canvas: HTMLCanvasElement, place?: [number, number, number, number]}} Picture */

export class Screen {
  /** @type {Map<string, {shapes: Shape[], pictures?: Picture[]}>} */
  #layers = new Map();
  /** @type {Shape[]} */
  #shapes = [];
  #canvas;
  #font = FONT;

  /** @param {HTMLCanvasElement} canvas */
  constructor(canvas) {
    this.#canvas = canvas;
  }

  /** A CSS font-family list. Empty, it is the site's own. */
  get font() {
    return this.#font;
  }

  set font(families) {
    this.#font = families || FONT;
    // Even for the same list, since one of its faces may have just arrived.
    if (this.#shapes.length) this.#repaint();
  }

  /** @param {number} cssWidth */
  resize(cssWidth, ratio = Math.min(devicePixelRatio, MOST_PIXEL_RATIO)) {
    const width = Math.round(Math.max(WIDTH, cssWidth) * ratio);
    if (width === this.#canvas.width) return;
    this.#canvas.width = width;
    this.#canvas.height = Math.round((width * HEIGHT) / WIDTH);
    // Resizing blanks the canvas, and a paused board sends nothing new.
    this.#repaint();
  }

  #repaint() {
    for (const layer of this.#layers.values()) layer.pictures = undefined;
    this.#paint(this.#canvas, this.#shapes);
  }

  /** @param {Shape[]} shapes */
  show(shapes) {
    this.#shapes = shapes;
    this.#paint(this.#canvas, shapes);
  }

  /**
   * The canvas shows the stage from pixel (x, y) on.
   * @param {HTMLCanvasElement} canvas @param {Shape[]} shapes
   */
  #paint(canvas, shapes, x = 0, y = 0) {
    const { width, height } = this.#canvas;
    const context = /** @type {Context} */ (canvas.getContext("2d"));
    context.setTransform(width / WIDTH, 0, 0, height / HEIGHT, -x, -y);
    context.clearRect(0, 0, WIDTH, HEIGHT);
    context.lineCap = context.lineJoin = "round";
    context.textBaseline = "alphabetic";
    this.#replay(context, shapes, 1);
  }

  /** @param {Context} context @param {Shape[]} shapes @param {number} alpha */
  #replay(context, shapes, alpha) {
    for (const shape of shapes) {
      if (shape[0] === "group") this.#group(context, shape, alpha);
      else if (shape[0] === "layer") this.#layer(context, shape, alpha);
      else if (shape[0] === "addition") this.#addition(context, shape, alpha);
      else if (shape[0] === "stamp") this.#stamp(context, shape, alpha);
      else if (shape[0] === "text") write(context, shape, alpha, this.#font);
      else {
        context.beginPath();
        OUTLINES[shape[0]](context, shape);
        ink(context, shape[1], alpha, this.#canvas.width / WIDTH);
      }
    }
  }

  /** @param {Context} context @param {Shape} group @param {number} outer */
  #group(context, [, shapes, x, y, scale, turn, alpha, clip], outer) {
    context.save();
    if (clip) {
      context.beginPath();
      context.rect(clip[0], clip[1], clip[2], clip[3]);
      context.clip();
    }
    context.translate(x, y);
    context.rotate(turn);
    context.scale(scale, scale);
    this.#replay(context, shapes, outer * alpha);
    context.restore();
  }

  /** @param {Context} context @param {Shape} shape @param {number} alpha */
  #stamp(context, [, shapes, name], alpha) {
    if (shapes) this.#layers.set(name, { shapes });
    this.#replay(context, this.#layers.get(name)?.shapes ?? [], alpha);
  }

  /** @param {Context} context @param {Shape} shape @param {number} alpha */
  #addition(context, [, shapes, name], alpha) {
    const layer = this.#layers.get(name);
    // A resize replays the last frame, whose addition is in the layer by then.
    if (layer && !layer.shapes.includes(shapes[0])) {
      layer.shapes = [...layer.shapes, ...shapes];
      layer.pictures?.push(this.#bake(shapes));
    }
    this.#layer(context, ["layer", undefined, name], alpha);
  }

  /** @param {Context} context @param {Shape} shape @param {number} alpha */
  #layer(context, [, shapes, name], alpha) {
    const layer = this.#layers.get(name) ?? { shapes, pictures: undefined };
    this.#layers.set(name, layer);
    if (!layer.pictures || (shapes && shapes !== layer.shapes)) {
      layer.shapes = shapes ?? layer.shapes;
      layer.pictures = [this.#bake(layer.shapes, layer.pictures?.[0].canvas)];
    }
    context.globalAlpha = alpha;
    for (const { canvas, place } of layer.pictures) if (place) context.drawImage(canvas, ...place);
  }

  /**
   * A picture no larger than its shapes, since each pixel is copied in every frame.
   * @param {Shape[]} shapes
   * @returns {Picture}
   */
  #bake(shapes, canvas = document.createElement("canvas")) {
    const { width, height } = this.#canvas;
    const [across, down] = [width / WIDTH, height / HEIGHT];
    const [left, top, right, bottom] = extentOf(shapes);
    const x = Math.max(0, Math.floor(left * across) - 1);
    const y = Math.max(0, Math.floor(top * down) - 1);
    const wide = Math.min(width, Math.ceil(right * across) + 1) - x;
    const tall = Math.min(height, Math.ceil(bottom * down) + 1) - y;
    if (wide <= 0 || tall <= 0) return { canvas };
    if (canvas.width !== wide) canvas.width = wide;
    if (canvas.height !== tall) canvas.height = tall;
    this.#paint(canvas, shapes, x, y);
    return { canvas, place: [x / across, y / down, wide / across, tall / down] };
  }
}

/** @type {Record<string, (context: Context, shape: Shape) => void>} */
const OUTLINES = {
  path(context, [, , strokes, closed]) {
    for (const points of strokes) {
      context.moveTo(points[0], points[1]);
      for (let at = 2; at < points.length; at += 2) context.lineTo(points[at], points[at + 1]);
      if (closed) context.closePath();
    }
  },
  arc(context, [, , x, y, radius, start, sweep]) {
    context.arc(x, y, radius, start, start + sweep);
  },
  box(context, [, , [left, top, width, height], corner]) {
    context.roundRect(left, top, width, height, corner);
  },
};

/** @param {Context} context @param {any[]} ink @param {number} outer @param {number} scale */
function ink(context, [stroke, width, fill, alpha, dash, glow], outer, scale) {
  context.globalAlpha = Math.max(0, Math.min(1, alpha * outer));
  if (fill) {
    context.fillStyle = typeof fill === "string" ? fill : gradient(context, fill);
    context.fill();
  }
  if (!stroke || width <= 0) return;
  context.strokeStyle = stroke;
  context.lineWidth = width;
  if (dash.length) context.setLineDash(dash);
  if (glow) {
    context.shadowColor = stroke;
    // Shadow blur ignores the transform, so it is scaled here.
    context.shadowBlur = glow * scale;
  }
  context.stroke();
  if (dash.length) context.setLineDash([]);
  if (glow) context.shadowBlur = 0;
}

/** @param {Context} context @param {any[]} gradient */
function gradient(context, [stops, [x, y, ...rest]]) {
  const paint =
    rest.length === 1
      ? context.createRadialGradient(x, y, 0, x, y, rest[0])
      : context.createLinearGradient(x, y, rest[0], rest[1]);
  for (const [offset, colour] of stops) paint.addColorStop(offset, colour);
  return paint;
}

/** @param {Context} context @param {Shape} shape @param {number} outer @param {string} families */
function write(context, shape, outer, families) {
  const [, text, x, y, size, colour, alpha, align, bold, maxWidth] = shape;
  const font = (/** @type {number} */ px) => `${bold ? 650 : 450} ${px}px ${families}`;
  context.font = font(size);
  // Measuring is slow, and no letter is much wider than it is tall.
  const mayOverflow = maxWidth && text.length * size * 1.1 > maxWidth;
  const fitted = size * (mayOverflow ? Math.min(1, maxWidth / context.measureText(text).width) : 1);
  if (fitted < size) context.font = font(fitted);
  context.globalAlpha = Math.max(0, Math.min(1, alpha * outer));
  context.fillStyle = colour;
  context.textAlign = align;
  // Browsers disagree about the "middle" baseline, but digits are 0.7 em tall in all of them.
  context.fillText(text, x, y + 0.35 * fitted);
}
