// On a search's own page, the arrows and a presenter's clicker step it wherever the focus is.

/** @type {Record<string, number>} */
const STEPS = { ArrowLeft: -1, PageUp: -1, ArrowRight: 1, PageDown: 1 };
const USES_ARROWS = "canvas, input, select, textarea, .steps button";

document.addEventListener("keydown", (event) => {
  const { key, altKey, ctrlKey, metaKey, shiftKey } = event;
  if (!STEPS[key] || altKey || ctrlKey || metaKey || shiftKey) return;
  const focused = /** @type {Element} */ (event.composedPath()[0]);
  if (focused.matches(key.startsWith("Arrow") ? USES_ARROWS : "select, textarea")) return;
  const board = document.querySelector("inarow-board")?.shadowRoot;
  // Once the picture has been scrolled away, the keys are the page's.
  if (!board || Number(board.querySelector("canvas")?.getBoundingClientRect().bottom) < 0) return;
  event.preventDefault();
  /** @type {HTMLElement?} */ (board.querySelector(`[data-do="step:${STEPS[key]}"]`))?.click();
});
