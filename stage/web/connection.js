// One running board: the line between an element and its stage in Python.

import { EFFECTS } from "./effects.js";
import { Frames } from "./frames.js";
import { unpack } from "./wire.js";

let lastId = 0;

/** @param {Element} element */
const isShown = (element) => element.getClientRects().length > 0;

/** What leads to a control: its tab, or its section's heading. @param {Element?} control */
function focusHome(control) {
  const lead = control?.closest("details, .sheet")?.querySelector("summary, [aria-selected=true]");
  return /** @type {HTMLElement | undefined} */ (lead);
}

export class Connection {
  #id = ++lastId;
  #frames;
  /** @type {Map<string, unknown[]>} Events that wait for a pack of code. */
  #held = new Map();
  #closing = new AbortController();
  #busy = false;
  #dispatch;
  #view;
  #on;

  /**
   * @param {Python} dispatch
   * @param {import("./view.js").View} view
   * @param {{error: (error: unknown) => void, paused: (paused: boolean) => void}} on
   */
  constructor(dispatch, view, on, ownsThePage = false) {
    this.#frames = new Frames((event, now) => this.#call(event, now, []), view.canvas);
    this.#dispatch = dispatch;
    this.#view = view;
    this.#on = on;
    dispatch.equip(view, this.send, this.#closing.signal, ownsThePage);
  }

  /** @type {Send} */
  send = (event, ...args) => {
    // Changing the page can itself raise an event, such as blur.
    if (this.#busy) queueMicrotask(() => this.send(event, ...args));
    else this.#call(event, performance.now(), args);
  };

  /** @param {unknown[]} board @returns the name of a pack that must come first, if any */
  mount(board) {
    return this.#call("mount", performance.now(), [JSON.stringify(board)]);
  }

  close() {
    this.#closing.abort();
    this.#frames.stop();
    try {
      this.#dispatch(this.#id, "unmount", performance.now());
    } catch (error) {
      console.error(error);
    }
  }

  /** @param {string} event @param {number} now @param {unknown[]} args */
  #call(event, now, args) {
    if (this.#closing.signal.aborted) return;
    this.#busy = true;
    try {
      this.#held.delete(event);
      const update = this.#dispatch(this.#id, event, now, ...args);
      if (typeof update === "string") {
        if (event !== "mount") this.#sendAfter(update, event, args);
        return update;
      }
      const [page, shapes, wakeInMs, thinking] = update;
      if (shapes) this.#view.screen.show(unpack(shapes));
      if (page) this.#apply(JSON.parse(page));
      this.#frames.plan(wakeInMs, thinking);
    } catch (error) {
      this.#on.error(error);
    } finally {
      this.#busy = false;
    }
  }

  /** The board goes on meanwhile, and a later event of the same kind takes this one's place.
   * @param {string} pack @param {string} event @param {unknown[]} args */
  async #sendAfter(pack, event, args) {
    this.#held.set(event, args);
    try {
      await this.#dispatch.provide(pack);
      if (this.#held.get(event) === args) this.send(event, ...args);
    } catch {
      this.send("no-pack", event);
    }
  }

  /** @param {PageChanges} changes */
  #apply(changes) {
    const { root } = this.#view;
    const board = { host: /** @type {HTMLElement} */ (root.host), root, send: this.send };
    const focused = root.activeElement;
    const home = focusHome(focused);
    this.#view.apply(changes);
    // A control that has gone would take the keyboard's place in the page with it.
    if (changes.controls && focused && !isShown(focused)) {
      (home && isShown(home) ? home : this.#view.canvas).focus({ preventScroll: true });
    }
    if (changes.paused !== undefined) this.#on.paused(changes.paused);
    for (const [name, ...args] of changes.effects ?? []) EFFECTS[name](board, ...args);
  }
}
