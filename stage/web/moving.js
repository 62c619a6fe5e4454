// What a board's shadow DOM needs when it comes to a window.

/** @param {import("./view.js").View} view @param {Window} window */
export function settleIn(view, window) {
  view.adopt();
  // Chromium leaves a moved shadow tree with its old document's registry, and then refuses that
  // registry when Preact passes it on to a new child.
  for (const element of /** @type {NodeListOf<any>} */ (view.root.querySelectorAll("*"))) {
    if (element.customElementRegistry && element.customElementRegistry !== window.customElements)
      Object.defineProperty(element, "customElementRegistry", { value: undefined });
  }
}
