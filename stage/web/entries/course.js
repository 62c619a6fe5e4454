// The course's pages: a phrase, or an answer to a question, sets the board beside it.

/** @param {HTMLElement} cause @param {string} name one of the board's `data-pokes` */
function poke(cause, name) {
  const lesson = /** @type {HTMLElement} */ (cause.closest(".lesson"));
  const board = /** @type {any} */ (lesson.querySelector("inarow-board"));
  const wanted = JSON.parse(board.dataset.pokes)[name];
  // A board starts again only if an option's text changes, and the reader may have played on it.
  const moves = (wanted.moves ?? "") + (board.moves?.endsWith(" ") ? "" : " ");
  Object.assign(board, wanted, { moves, paused: false });
  for (const one of lesson.querySelectorAll("[data-poke]"))
    one.classList.toggle("shown", one === cause);
  board.scrollIntoView({ block: "nearest" });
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

document.addEventListener("keydown", (event) => {
  const phrase = around(event, "[data-poke]");
  if (!phrase || !["Enter", " "].includes(event.key)) return;
  event.preventDefault();
  phrase.click();
});
