// What stands on the stage until Python is up: a still, a loop, a slotted picture, or a placeholder.

import { build } from "./build-data.js";
import { loadReel, loadShells } from "./recordings.js";
import { earliestAlike, projector } from "./reel.js";
import { HEIGHT, WIDTH } from "./replay.js";
import { whatIsTrue } from "./truth.js";

const WRAP_TICKS = 24;
/** After a stall the loop slows for a moment, as the live board does. */
const MOST_TICKS_AT_ONCE = 6;

/** @typedef {Awaited<ReturnType<typeof loadReel>> & {draw: (frame: number) => Shape[]}} Reel */

export class Poster {
  /** @type {(() => void) | undefined} A recording could not be fetched. */
  onMissing;
  #host;
  #view;
  #asked;
  #look;
  #site;
  #state = { near: false, visible: false, paused: false, reducedMotion: false };
  /** @type {ReturnType<typeof whatIsTrue> | undefined} Only until `handOver`. */
  #true;
  /** The board, and how it looks. */
  #subject = { board: "", look: "", finish: { colours: {}, clear: false, language: "" } };
  /** @type {Map<string, Reel | undefined>} By file. */
  #reels = new Map();
  /** @type {number | undefined} Of the loop, counted from its first move. */
  #tick;
  /** What is on the canvas: a frame of the stills, or "loop" and a tick. */
  #painted = "";
  #showsStill = false;
  #held = false;
  #stopPlaying = () => {};

  /**
   * @param {HTMLElement} host
   * @param {import("./view.js").View} view
   * @param {import("./asked.js").Asked} asked
   * @param {import("./look.js").Look} look
   * @param {URL} [site]
   */
  constructor(host, view, asked, look, site) {
    this.#host = host;
    this.#view = view;
    this.#asked = asked;
    this.#look = look;
    this.#site = site;
  }

  /** Call whenever the board, its options or its look may have changed, until `handOver`. */
  show() {
    const { board, language } = this.#asked;
    const { fields } = this.#look;
    const look = `${fields.theme}-${fields.ui === "bare" ? "bare" : "full"}`;
    const finish = { colours: fields.colours, clear: fields.clear_ground, language };
    const subject = { board, look, finish };
    const before = JSON.stringify([this.#subject, this.#true]);
    this.#true = whatIsTrue(this.#host, this.#asked, fields, this.#site);
    if (before !== JSON.stringify([subject, this.#true])) {
      this.#subject = subject;
      this.#reels = new Map();
      if (!this.#true.loop) this.#tick = undefined;
      else if (!this.#held) this.#tick = this.#true.tick ?? this.#tick;
      this.#paint("", () => []);
    }
    this.#view.find(".frame").classList.toggle("no-slot", !this.#true.slot);
    this.#view.find(".board").classList.toggle("unusual", !this.#true.usual);
    this.#update();
  }

  /** @param {{near: boolean, visible: boolean, paused: boolean, reducedMotion: boolean}} state */
  follow(state) {
    this.#state = state;
    this.#update();
  }

  /** The person has acted on what is showing, so it stays as it is. */
  hold() {
    this.#held = true;
    this.#update();
  }

  /** Ends the poster. Gives the events of stage/early.py that say what was showing.
   * @returns {[string, ...unknown[]][]} */
  handOver() {
    /** @type {[string, ...unknown[]][]} */
    const events = [];
    if (this.#true && this.#held) {
      const seen = this.#true.slot || this.#true.opening;
      events.push(["poster", seen, this.#asked.waitsForTouch]);
    }
    if (this.#tick !== undefined && !this.#showsStill) events.push(["loop", this.#tick]);
    this.#stopPlaying();
    this.#view.find(".frame").classList.remove("painted");
    this.#true = this.#tick = undefined;
    this.#held = this.#showsStill = false;
    this.#reels = new Map();
    this.#painted = "";
    return events;
  }

  #update() {
    this.#stopPlaying();
    const { near, visible, paused, reducedMotion } = this.#state;
    if (!this.#true || !near) return;
    const { opening, loop, slot, tick: slotsTick } = this.#true;
    const data = build.boards[this.#subject.board];
    if (data.wholeShells && this.#asked.ui === "full") this.#fetchShells();
    // A game's slot holds the same picture already.
    if (!opening || (slot && data.isGame)) return;

    if (!this.#held) this.#showsStill = loop && reducedMotion;
    const loops = loop && !this.#showsStill && (this.#asked.waitsForTouch || !!slotsTick);
    const plays = loops && visible && !paused && !this.#held;
    const file = data.loops?.replace("*", this.#subject.look) ?? loopInside(this.#subject.look);
    const midway = ![undefined, slotsTick, data.telling].includes(this.#tick);
    const reel = file && loops && this.#reel(file, plays || midway);
    if (reel && (plays || midway || this.#painted.startsWith("loop"))) {
      this.#tick ??= slot || this.#painted ? reel.first : data.telling;
      this.#paintLoop(reel);
      if (plays) this.#play(reel);
    } else if (!loops || !(midway || slotsTick)) {
      this.#paintStill(loops && !slot && (!this.#held || this.#tick !== undefined));
    } else if (this.#painted && !this.#held) {
      this.#paint("", () => []);
    }
  }

  /** @param {boolean} telling a frame of the loop, in place of the opening */
  #paintStill(telling) {
    const data = build.boards[this.#subject.board];
    const reel = data.stills && this.#reel(data.stills, true);
    if (!reel) return;
    const stills = reel.looks[this.#subject.look];
    const width = this.#view.canvas.offsetWidth;
    const openings = stills.sized[String(this.#true?.size)] ?? stills.openings;
    const opening = openings.filter(([least], at) => !at || least <= width).at(-1)?.[1];
    const frame = Number(this.#showsStill ? stills.still : telling ? stills.telling : opening);
    if (!this.#showsStill) this.#tick = telling ? data.telling : undefined;
    this.#paint(String(frame), () => reel.draw(frame));
  }

  /** @param {Reel} reel */
  #paintLoop(reel) {
    // Another look's loop may be longer.
    if (Number(this.#tick) > lastTick(reel)) this.#tick = reel.first;
    const frame = earliestAlike(reel, (Number(this.#tick) - reel.first) / reel.step);
    this.#paint(`loop ${frame}`, () => reel.draw(frame));
  }

  /** @param {string} name @param {() => Shape[]} draw */
  #paint(name, draw) {
    if (name && name === this.#painted) return;
    this.#painted = name;
    this.#view.screen.show(draw());
    this.#view.find(".frame").classList.toggle("painted", Boolean(name));
  }

  /** @param {Reel} reel */
  #play(reel) {
    const window = this.#host.ownerDocument.defaultView;
    if (!window) return;
    const { canvas } = this.#view;
    const end = lastTick(reel);
    let [tick, then] = [Number(this.#tick), window.performance.now()];
    /** @type {HTMLCanvasElement | undefined} The last frame, which fades from over the first. */
    let veil;
    const onFrame = (/** @type {number} */ now) => {
      request = window.requestAnimationFrame(onFrame);
      const ticks = Math.floor((now - then) / reel.tickMs);
      if (ticks < 1) return;
      then += ticks * reel.tickMs;
      tick += Math.min(ticks, MOST_TICKS_AT_ONCE);
      if (tick >= end + WRAP_TICKS) [tick, veil] = [reel.first, undefined];
      this.#tick = tick;
      if (tick <= end) return this.#paintLoop(reel);
      veil ??= copyOf(canvas);
      const left = 1 - (tick - end) / WRAP_TICKS;
      this.#paint(`loop, fading ${tick}`, () => reel.draw(0));
      lay(veil, canvas, left);
      // A tap now goes to whichever shows more.
      this.#tick = left > 0.5 ? end : reel.first;
    };
    let request = window.requestAnimationFrame(onFrame);
    this.#stopPlaying = () => window.cancelAnimationFrame(request);
  }

  /** If it has arrived. @param {string} file @param {boolean} wanted fetch it if it has not */
  #reel(file, wanted) {
    const reels = this.#reels;
    if (wanted && !reels.has(file)) {
      reels.set(file, undefined);
      loadReel(file, this.#site).then(
        (reel) => {
          if (reels !== this.#reels) return;
          reels.set(file, { ...reel, draw: projector(reel, this.#subject.finish) });
          this.#update();
        },
        () => this.onMissing?.(),
      );
    }
    return reels.get(file);
  }

  #fetchShells() {
    const reels = this.#reels;
    if (reels.has("shells")) return;
    reels.set("shells", undefined);
    loadShells(this.#subject.board, this.#site).then(
      () => {
        if (reels !== this.#reels || this.#asked.ui !== "full") return;
        const { controls, scoreboard } = this.#asked.shell;
        this.#view.apply({ controls, scoreboard });
      },
      () => this.onMissing?.(),
    );
  }
}

/** A single file carries a loop only if it waits for a touch. @param {string} look */
const loopInside = (look) =>
  document.querySelector(`meta[name=inarow-loop-${look}]`)?.getAttribute("content");

/** @param {Reel} reel */
const lastTick = ({ first, step, frames }) => first + (frames.length - 1) * step;

/** @param {HTMLCanvasElement} canvas */
function copyOf(canvas) {
  const { width, height } = canvas;
  const copy = Object.assign(document.createElement("canvas"), { width, height });
  copy.getContext("2d")?.drawImage(canvas, 0, 0);
  return copy;
}

/** Mixes in that share of the veil, even where the ground is clear.
 * @param {HTMLCanvasElement} veil @param {HTMLCanvasElement} canvas @param {number} share */
function lay(veil, canvas, share) {
  const context = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  context.save();
  context.globalAlpha = share;
  context.globalCompositeOperation = "destination-out";
  context.fillStyle = "#000";
  context.fillRect(0, 0, WIDTH, HEIGHT);
  context.globalCompositeOperation = "lighter";
  context.drawImage(veil, 0, 0, WIDTH, HEIGHT);
  context.restore();
}
