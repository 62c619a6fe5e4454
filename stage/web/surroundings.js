// Watches what a board must follow: its attributes, size, the pixel ratio, motion, theme,
// visibility and storage. The board may be in another window than this script, whose own window
// still gives the address and the storage.

import { preferences, systemIsLight } from "./preferences.js";
import { watchScrolling } from "./sliders.js";

const LOAD_WITHIN = "400px";
const STORE_SETTLES_MS = 30;
const MOST_PIXEL_RATIO = 2;
/** Of the stage, or of a window that is smaller. */
const LEAST_IN_SIGHT = 0.25;

export class Surroundings {
  #listening = new AbortController();
  signal = this.#listening.signal;
  #inView = false;
  #storeTimer = 0;
  #frame;
  #motion;
  #observers;

  /**
   * @param {HTMLElement} host
   * @param {HTMLElement} frame
   * @param {Window & typeof globalThis} window
   * @param {Record<"near" | "resize" | "visible" | "motion" | "theme" | "preferences" | "address"
   *   | "sameAddress" | "stored" | "children" | "closed", () => void>
   *   & {attributes: (names: (string | null)[]) => void}} on
   */
  constructor(host, frame, window, on) {
    const { signal } = this;
    this.window = window;
    this.#frame = frame;
    this.#motion = window.matchMedia("(prefers-reduced-motion: reduce)");
    const size = new window.ResizeObserver(on.resize);
    const nearness = new window.IntersectionObserver(
      (entries) => entries.some((one) => one.isIntersecting) && on.near(),
      { rootMargin: LOAD_WITHIN },
    );
    const sight = new window.IntersectionObserver((entries) => {
      this.#inView = entries[entries.length - 1].isIntersecting;
      on.visible();
    });
    for (const observer of [size, nearness, sight]) observer.observe(frame);
    // Unlike `observedAttributes`, this reports a task's changes together, and any release's names.
    const changes = new MutationObserver((records) => {
      on.attributes(records.map((record) => record.attributeName));
      if (records.some(({ type }) => type === "childList")) on.children();
    });
    changes.observe(host, { attributes: true, childList: true });
    this.#observers = [size, nearness, sight, changes];
    // Focus scrolls the board into view, and a key may come before the observer has seen that.
    const lookAgain = () => {
      this.#inView = true;
      sight.unobserve(frame);
      sight.observe(frame);
    };
    frame.addEventListener("focusin", lookAgain, { signal });
    watchScrolling(window);
    window.document.addEventListener("visibilitychange", on.visible, { signal });
    const hidden = () => {
      on.visible();
      // A window that closes tells its elements nothing, and the host may yet take the board back.
      setTimeout(on.closed);
    };
    window.addEventListener("pagehide", hidden, { signal });
    // Another tab's move is several writes, and one look at the store takes in them all.
    const soon = () => {
      clearTimeout(this.#storeTimer);
      this.#storeTimer = self.setTimeout(on.stored, STORE_SETTLES_MS);
    };
    addEventListener("storage", soon, { signal });
    addEventListener("hashchange", on.address, { signal });
    // Opening the address that is already showing loads nothing, and raises no hashchange.
    let address = location.href;
    const moved = () => {
      if (address === location.href) on.sameAddress();
      address = location.href;
    };
    addEventListener("popstate", moved, { signal });
    this.#motion.addEventListener("change", on.motion, { signal });
    systemIsLight.addEventListener("change", on.theme, { signal });
    preferences.addEventListener("change", on.preferences, { signal });

    // Moving to another screen changes the pixel ratio without changing the CSS size.
    const watchPixelRatio = () =>
      window.matchMedia(`(resolution: ${window.devicePixelRatio}dppx)`).addEventListener(
        "change",
        () => {
          on.resize();
          watchPixelRatio();
        },
        { signal, once: true },
      );
    watchPixelRatio();
  }

  get visible() {
    return this.#inView && !this.window.document.hidden;
  }

  /** Enough of the stage shows to play on, at this very moment. */
  get inSight() {
    const { top, bottom, height } = this.#frame.getBoundingClientRect();
    const { innerHeight } = this.window;
    const showing = Math.min(bottom, innerHeight) - Math.max(top, 0);
    return this.#inView && showing >= Math.min(height, innerHeight) * LEAST_IN_SIGHT;
  }

  get pixelRatio() {
    return Math.min(this.window.devicePixelRatio, MOST_PIXEL_RATIO);
  }

  get reducedMotion() {
    return this.#motion.matches;
  }

  stop() {
    this.#listening.abort();
    clearTimeout(this.#storeTimer);
    for (const observer of this.#observers) observer.disconnect();
  }
}
