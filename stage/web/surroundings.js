// Watches what a board must follow: its size, the pixel ratio, motion, theme, visibility
// and storage.

import { preferences, systemIsLight } from "./preferences.js";

const LOAD_WITHIN = "400px";
const STORE_SETTLES_MS = 30;

export class Surroundings {
  #listening = new AbortController();
  #motion = matchMedia("(prefers-reduced-motion: reduce)");
  #inView = false;
  #storeTimer = 0;
  #observers;

  /**
   * @param {HTMLElement} frame
   * @param {Record<"near" | "resize" | "visible" | "motion" | "theme" | "preferences" | "address"
   *   | "sameAddress" | "stored", () => void>} on
   */
  constructor(frame, on) {
    const { signal } = this.#listening;
    this.#observers = [
      new ResizeObserver(on.resize),
      new IntersectionObserver(
        (entries) => entries.some((one) => one.isIntersecting) && on.near(),
        {
          rootMargin: LOAD_WITHIN,
        },
      ),
      new IntersectionObserver((entries) => {
        this.#inView = entries[entries.length - 1].isIntersecting;
        on.visible();
      }),
    ];
    for (const observer of this.#observers) observer.observe(frame);
    document.addEventListener("visibilitychange", on.visible, { signal });
    addEventListener("pagehide", on.visible, { signal });
    // Another tab's move is several writes, and one look at the store takes in them all.
    const soon = () => {
      clearTimeout(this.#storeTimer);
      this.#storeTimer = window.setTimeout(on.stored, STORE_SETTLES_MS);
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
      matchMedia(`(resolution: ${devicePixelRatio}dppx)`).addEventListener(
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
    return this.#inView && !document.hidden;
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
