// Reads recorded draw lists. inarow/recording/ writes them, and describes the format.

import { contrast, hex, mix, opposite } from "./colours.js";
import { gunzip } from "./gunzip.js";

const [SAME, NEW, SKIP, SLIDE] = [0, 2, 3, 4];
const [COLOUR, TEXT, LAYER, CHILDREN, STROKES] = [-1, -2, -3, -4, -5];
const STEPS_A_PX = 4;

/**
 * @typedef {{values: number[], strokes: number[][]}} Numbers
 * @typedef {Numbers & {template: number, from?: Numbers}} Entry one shape, and what it was before
 * @typedef {{colours: Record<string, string>, clear: boolean, language: string}} Finish
 */

/** @param {Uint8Array<ArrayBuffer>} packed */
export async function readReel(packed) {
  const bytes = await gunzip(packed);
  let at = bytes.indexOf(10);
  /** @type {ReelHeader} */
  const header = JSON.parse(new TextDecoder().decode(bytes.subarray(0, at++)));
  const next = () => {
    let whole = 0;
    for (let shift = 0, byte = 128; byte > 127; shift += 7) {
      byte = bytes[at++];
      whole |= (byte & 127) << shift;
    }
    return (whole >>> 1) ^ -(whole & 1);
  };
  /** @type {Entry[][][]} */
  const [layers, frames] = [[], []];
  while (at < bytes.length) {
    const run = layers.length < header.under.length ? layers : frames;
    run.push(readFrame(next, run.at(-1) ?? [], run === frames));
  }
  return { ...header, layers, frames };
}

/** @param {() => number} next @param {Entry[]} before
 * @param {boolean} moving each number is expected to go on changing as it last did
 * @returns {Entry[]} */
function readFrame(next, before, moving) {
  /** @param {number} length @param {number[]} [old] @param {number[]} [older] */
  const several = (length, old = [], older = []) => {
    const numbers = [];
    for (let at = 0; at < length; at += 1) {
      const was = old[at] ?? 0;
      numbers.push(next() + was + (moving && at < old.length ? was - (older[at] ?? was) : 0));
    }
    return numbers;
  };
  let place = 0;
  return Array.from({ length: next() }, () => {
    let [code, slide] = [next(), 0];
    if (code === SKIP) [place, code] = [place + next(), next()];
    if (code === SLIDE) [slide, code] = [next(), next()];
    const old = code === NEW ? undefined : before[place++];
    if (old && code === SAME) return old.from ? { ...old, from: undefined } : old;
    const from = old && { values: old.values, strokes: old.strokes.slice(slide) };
    const template = old?.template ?? next();
    const values = several(old?.values.length ?? next(), old?.values, old?.from?.values);
    const strokes = Array.from({ length: next() }, (_, at) => {
      const was = from?.strokes[at];
      return several(next() + (was?.length ?? 0), was, old?.from?.strokes[at + slide]);
    });
    return { template, values, strokes, from };
  });
}

/** The frame at which the picture came to rest, so that it need not be painted again.
 * @param {{frames: Entry[][]}} reel @param {number} frame */
export function earliestAlike({ frames }, frame) {
  const rests = (/** @type {number} */ at) =>
    frames[at].length === frames[at - 1]?.length &&
    frames[at].every(({ values }, place) => values === frames[at - 1][place].values);
  let earliest = frame;
  while (rests(Math.ceil(earliest))) earliest = Math.ceil(earliest) - 1;
  return earliest;
}

/** Gives a function from a frame's number, which may lie between two, to its draw list.
 * @param {Awaited<ReturnType<typeof readReel>>} reel @param {Finish} finish */
export function projector(reel, { colours: given, clear, language }) {
  const colours = mixed(reel, given);
  /** @type {Shape[][]} The screen paints a layer again only when it is given another array. */
  const layers = [];
  /** @param {number} number @returns {Shape[]} */
  const layer = (number) => {
    if (number < 0) return [];
    layers[number] ??= [...layer(reel.under[number]), ...drawList(reel.layers[number], 0)];
    return layers[number];
  };

  /** @param {Entry[]} entries @param {number} back the share of the way to the frame before */
  function drawList(entries, back) {
    let place = 0;
    /** @param {number} now @param {number} [was] */
    const between = (now, was = now) => now + (was - now) * back;

    /** @returns {Shape[]} */
    function shape() {
      const { template, values, strokes, from } = entries[place++];
      let at = -1;
      /** @param {unknown} mark @returns {any} */
      const fill = (mark) => {
        if (Array.isArray(mark)) return mark.map(fill);
        if (typeof mark !== "number") return mark;
        if (mark === STROKES) return strokes.map((steps, one) => points(steps, from?.strokes[one]));
        const value = values[++at];
        if (mark === COLOUR) return colours[value];
        if (mark === TEXT) return reel.texts[value][language] ?? reel.texts[value];
        if (mark === LAYER) return layer(value);
        if (mark === CHILDREN) return Array.from({ length: value }, shape).flat();
        return between(value, from?.values[at]) / mark;
      };
      const [kind, ...rest] = fill(reel.templates[template]);
      if (kind !== "ground") return [[kind, ...rest]];
      return clear ? [] : [["box", ...rest]];
    }

    /** @param {number[]} steps @param {number[]} [before] */
    function points(steps, before) {
      const place = [0, 0];
      return steps.map((step, at) => {
        place[at % 2] += between(step, before?.[at]);
        return place[at % 2] / STEPS_A_PX;
      });
    }

    const shapes = [];
    while (place < entries.length) shapes.push(...shape());
    return shapes;
  }

  return (/** @type {number} */ frame) =>
    drawList(reel.frames[Math.ceil(frame)], Math.ceil(frame) - frame);
}

/** Each recorded colour, mixed from those that the host gives.
 * @param {ReelHeader} reel @param {Record<string, string>} given */
function mixed({ colours: recipes, roles }, given) {
  const choice = roles.reduce((bits, role, bit) => bits | (Number(role in given) << bit), 0);
  /** @type {string[]} */
  const colours = [];
  const read = (/** @type {number} */ number) =>
    [1, 3, 5].map((at) => Number.parseInt(colours[number].slice(at, at + 2), 16) / 255);
  /** @param {ReelColour} recipe */
  const make = (recipe) => {
    if (typeof recipe === "string") return recipe;
    if (Array.isArray(recipe)) return hex(mix(read(recipe[0]), read(recipe[1]), recipe[2]));
    // One that is not given is in no recipe of this choice.
    if ("given" in recipe) return given[recipe.given] ?? "#000000";
    if ("choices" in recipe) return colours[recipe.choices[choice]];
    if ("alpha" in recipe) return colours[recipe.of] + recipe.alpha;
    const [colour, ground] = [read(recipe.of), read(recipe.on)];
    const steps = Array.from({ length: 10 }, (_, at) => mix(colour, opposite(ground), at / 10));
    return hex(steps.find((step) => contrast(step, ground) >= recipe.least) ?? opposite(ground));
  };
  for (const recipe of recipes) colours.push(make(recipe));
  return colours;
}
