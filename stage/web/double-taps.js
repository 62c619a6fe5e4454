// A double tap's second half must not land on a control that the first has put in its way.

const DOUBLE_TAP_MS = 300;
const DOUBLE_TAP_PX = 20;

/** @param {HTMLElement} root */
export function guardAgainstDoubleTaps(root) {
  let last = { action: "", timeStamp: 0, x: 0, y: 0 };
  /** @param {Event} click */
  const inspect = (click) => {
    const { target, detail, pointerType, timeStamp, x, y } = /** @type {PointerEvent} */ (click);
    /** @type {HTMLButtonElement?} */
    const control = /** @type {Element} */ (target).closest("button[data-do], [type=radio]");
    const action = control ? control.dataset.do + control.value : "";
    // Safari does not count taps.
    const quick = pointerType === "touch" && timeStamp - last.timeStamp < DOUBLE_TAP_MS;
    const near = Math.hypot(x - last.x, y - last.y) < DOUBLE_TAP_PX;
    if (control && last.action && action !== last.action && near && (detail > 1 || quick)) {
      click.preventDefault();
      click.stopPropagation();
    } else last = { action, timeStamp, x, y };
  };
  root.addEventListener("click", inspect, { capture: true });
}
