// Carries out the requests of stage/lab/effects.py, and sends it what is done around the board.

import { EFFECTS } from "../effects.js";
import { forwardControls } from "../input.js";
import { find, focusOn, showRegions } from "./regions.js";

/**
 * @param {import("./bots.js").Bots} bots
 * @param {Promise<typeof import("../entries/editor.js")>} editorScript
 * @param {LabData} data
 */
export function connectLab(bots, editorScript, { longest, members }) {
  /** @type {Send} To the lab that is running. Opening a link starts another. */
  let send = () => {};
  const board = find("inarow-board");
  const editing = editorScript.then(
    ({ Editor }) =>
      new Editor(find("#editor"), longest, members, {
        change: (id, text) => send("edit", id, text),
        tooLong: () => send("action", "too-long", ""),
      }),
  );
  editing.catch(() => find("#editor").classList.add("missing"));
  /** In the order of asking. @param {(editor: import("./editor.js").Editor) => unknown} use */
  const withEditor = (use) => editing.then(use, () => {});

  /** @type {typeof EFFECTS} */
  const own = {
    showRegions: (_, regions) => showRegions(regions),
    focusInLab: (_, selector) => focusOn(selector),
    edit: (_, id, text) => withEditor((editor) => editor.open(id, text)),
    dressEditor: (_, label, line) => withEditor((editor) => editor.dress(label, line)),
    goToLine: (_, line) => withEditor((editor) => editor.goTo(line)),
    callBots: (lab, request, patienceMs) => bots.call(lab.send, request, patienceMs),
    restartBots(lab) {
      send = lab.send;
      bots.restart(send);
    },
  };
  Object.assign(EFFECTS, own);

  const main = find("main");
  forwardControls(main, (...event) => send(...event));
  main.addEventListener("keydown", (event) => {
    if (event.key === "Enter" && (event.ctrlKey || event.metaKey)) {
      event.preventDefault();
      if (!event.repeat) send("action", "run", "");
    } else if (event.key === "Escape" && find("#files").matches(":focus-within")) {
      send("action", "file:close", "");
    }
  });
  const keys = find("#keys");
  // A tablet would put its keyboard away if the editor lost the focus.
  keys.addEventListener("pointerdown", (event) => event.preventDefault());
  keys.addEventListener("click", ({ target }) => {
    const key = /** @type {Element} */ (target).closest("button");
    if (key) withEditor((editor) => editor.press(key.value));
  });

  // Without Python, nothing would store an edit. The code stays, to be read and copied.
  new MutationObserver(() => {
    const isUp = board.getAttribute("state") === "ready";
    if (!isUp) bots.end();
    for (const id of ["files", "terms", "modes", "keys"]) find(`#${id}`).inert = !isUp;
    withEditor((editor) => editor.allowEdits(isUp));
  }).observe(board, { attributeFilter: ["state"] });
}
