// What a native slider lacks: a reset, a reading, and a way to scroll past it without changing it.

const SLOP_PX = 8;
const AT_REST_MS = 100;

/** @type {WeakMap<object, number>} By window: each has its own clock. */
const scrolledAt = new WeakMap();

/** @param {any} scroll */
const noteScroll = ({ currentTarget, timeStamp }) => scrolledAt.set(currentTarget, timeStamp);

/** One listener serves all the boards in a window. @param {Window} window */
export function watchScrolling(window) {
  window.addEventListener("scroll", noteScroll, true);
}

/** @param {HTMLInputElement} slider @param {string} value */
function move(slider, value) {
  slider.value = value;
  slider.dispatchEvent(new Event("input", { bubbles: true }));
}

/** @param {HTMLElement} root @param {() => boolean} isEarly */
export function tendSliders(root, isEarly) {
  root.addEventListener("click", ({ target }) => {
    const reset = /** @type {Element} */ (target).closest(".sliders > button");
    for (const slider of reset?.parentElement?.querySelectorAll("input") ?? []) {
      move(slider, slider.dataset.default ?? "");
    }
  });
  root.addEventListener("input", ({ target }) => {
    if (isEarly()) readEarly(/** @type {any} */ (target));
  });
  guardAgainstScrolling(root);
}

/** Stands in for the reading until Python is up to word it. @param {HTMLInputElement} slider */
function readEarly(slider) {
  const reading = slider.closest(".sliders > div")?.querySelector("span");
  if (!reading) return;
  const { unit } = reading.dataset;
  reading.dataset.early =
    unit === undefined ? "…" : slider.valueAsNumber.toLocaleString("en") + unit;
  slider.removeAttribute("aria-valuetext");
}

/** A browser moves the thumb as soon as a finger lands, before it knows where the finger is going.
 * @param {HTMLElement} root */
function guardAgainstScrolling(root) {
  /** @type {{slider: HTMLInputElement, value: string, x: number, y: number,
   *   stopsAScroll: boolean, tapped?: string, is?: "sliding" | "scrolling"} | undefined} */
  let touch;
  /** @param {string} type @param {(event: any) => void} listener */
  const on = (type, listener) =>
    root.addEventListener(type, listener, { capture: true, passive: true });

  on("pointerdown", ({ target, pointerType, clientX: x, clientY: y, timeStamp, view }) => {
    const guarded = target.type === "range" && pointerType !== "mouse";
    const stopsAScroll = timeStamp - (scrolledAt.get(view) ?? -Infinity) < AT_REST_MS;
    touch = guarded ? { slider: target, value: target.value, x, y, stopsAScroll } : undefined;
  });
  on("pointermove", ({ clientX, clientY }) => {
    if (touch && Math.abs(clientX - touch.x) > SLOP_PX + Math.abs(clientY - touch.y)) {
      touch.is ??= "sliding";
    }
  });
  on("input", (event) => {
    if (!touch || event.target !== touch.slider || touch.is === "sliding") return;
    event.stopImmediatePropagation();
    touch.tapped = touch.slider.value;
    touch.slider.value = touch.value;
  });
  // The browser has taken the finger to scroll with, though the slider goes on hearing from it.
  on("pointercancel", () => {
    if (!touch) return;
    if (touch.is === "sliding") move(touch.slider, touch.value);
    touch.is = "scrolling";
  });
  for (const type of ["pointerup", "touchend", "touchcancel"]) {
    on(type, () => {
      const ended = touch;
      touch = undefined;
      if (ended?.tapped && !ended.is && !ended.stopsAScroll) move(ended.slider, ended.tapped);
    });
  }
}
