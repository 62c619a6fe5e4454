// The course's pages: a phrase, a slider or an answer to a question, sets the board beside it.

/** @type {Map<any, Record<string, string>>} By board, the options that it is to have. */
const pending = new Map();

/** @param {HTMLElement} cause @param {string} name one of the board's `data-pokes` */
function poke(cause, name) {
  const lesson = /** @type {HTMLElement} */ (cause.closest(".lesson"));
  const board = /** @type {any} */ (lesson.querySelector("inarow-board"));
  const wanted = JSON.parse(board.dataset.pokes)[name];
  pending.set(board, wanted);
  board.classList.add("pending");
  setReadyBoards();
  for (const one of lesson.querySelectorAll("[data-poke]"))
    one.classList.toggle("shown", one === cause);
  for (const dial of lesson.querySelectorAll("input")) showValue(dial, wanted);
  // Where a board is too tall to stay by its prose, these phrases are about its code.
  const listing = board.shadowRoot?.querySelector("[part=listing]");
  const isUnder = listing?.offsetWidth > board.offsetWidth / 2;
  (isUnder ? listing : board).scrollIntoView({ block: "nearest" });
}

/** Until Python is up, a board keeps the only picture that it has. */
function setReadyBoards() {
  for (const [board, wanted] of pending) {
    if (board.getAttribute("state") !== "ready") continue;
    pending.delete(board);
    board.classList.remove("pending");
    // A board starts again only if an option's text changes, and the reader may have played on it.
    const moves = (wanted.moves ?? "") + (board.moves?.endsWith(" ") ? "" : " ");
    Object.assign(board, wanted, { moves, paused: false });
  }
}

new MutationObserver(setReadyBoards).observe(document, {
  subtree: true,
  attributeFilter: ["state"],
});

/** @param {HTMLElement} dial */
const valuesOf = (dial) => String(dial.dataset.values).split(" ");

/** @param {HTMLInputElement} dial @param {Record<string, string>} options */
function showValue(dial, options) {
  const value = options[String(dial.dataset.option)];
  if (!value) return;
  dial.valueAsNumber = valuesOf(dial).indexOf(value);
  dial.setAttribute("aria-valuetext", value);
  dial.nextElementSibling?.replaceChildren(value);
}

/** @param {Event} event @param {string} selector @returns {HTMLElement?} */
const around = ({ target }, selector) => /** @type {Element} */ (target).closest(selector);

document.addEventListener("click", (event) => {
  const phrase = around(event, "[data-poke]");
  if (phrase) poke(phrase, String(phrase.dataset.poke));
  const choice = around(event, ".question summary")?.parentElement;
  if (!choice) return;
  // What has been revealed stays, even if the reply is closed again.
  choice.parentElement?.classList.add("answered");
  if (!choice.hasAttribute("open")) poke(choice, String(choice.dataset.reveal));
});

document.addEventListener("input", (event) => {
  const dial = /** @type {HTMLInputElement?} */ (around(event, ".dial input"));
  if (dial) poke(dial, `${dial.dataset.option}=${valuesOf(dial)[dial.valueAsNumber]}`);
});

document.addEventListener("keydown", (event) => {
  const phrase = around(event, "[data-poke]");
  if (!phrase || !["Enter", " "].includes(event.key)) return;
  event.preventDefault();
  phrase.click();
});
