// Which pictures are true of a board. The build says which options matter: inarow/recording/truth.py.

import { build } from "./build-data.js";

/** @typedef {Record<string, string | null>} Options */

/** @type {WeakMap<Element, [content: string, options: string]>} A host's own, as first seen. */
const cameWith = new WeakMap();

/**
 * @param {HTMLElement} host @param {import("./asked.js").Asked} asked
 * @param {import("./look.js").Look["fields"]} look @param {URL} [site]
 */
export function whatIsTrue(host, asked, look, site) {
  const { board, ownOptions, linkOptions } = asked;
  const { changes, stops, sizes } = build.boards[board];
  const options = { ...ownOptions, ...linkOptions };
  const differences = differing(options, changes);
  const stored = asked.has("remember") && hasStoredGame(board, !differences, site);
  const size = sizes.find((one) => differences === `size,${one}`);
  const opening = !stored && Boolean(!differences || size);
  const loop = opening && stops !== undefined && !differing(options, stops);
  const child = /** @type {HTMLElement?} */ (host.querySelector(":scope > [slot=poster]"));
  const usual = !stored && Object.keys(options).every((name) => name === "lang" || name === "seed");
  const known = { opening, size, loop, usual, tick: undefined };
  if (!child || stored) return { ...known, slot: false };

  const { options: said, theme = look.theme, tick } = child.dataset;
  if (said === undefined) {
    const content = child.getAttribute("src") + child.innerHTML;
    if (cameWith.get(child)?.[0] !== content)
      cameWith.set(child, [content, board + differing(ownOptions, changes)]);
    const slot = cameWith.get(child)?.[1] === board + differences;
    // Nothing is painted over a picture of the host's own.
    return { ...known, opening: opening && !slot, loop: loop && !slot, slot };
  }
  const shows = Object.fromEntries(new URLSearchParams(said.replace("#", "")));
  const sameLook =
    [look.theme, asked.theme].includes(theme) &&
    (shows.ui === "bare") === (look.ui === "bare") &&
    // Only a recording can take the host's colours, but the position matters more than they do.
    !(opening && Object.keys(look.colours).length);
  const same = shows.board === board && differing(shows, changes) === differences;
  const slot = same && sameLook && (!tick || loop) && !differences.includes("puzzle,daily");
  return { ...known, slot, tick: slot && tick ? Number(tick) : undefined };
}

/** The options that matter, as one text. @param {Options} options @param {Harmless} harmless */
function differing(options, harmless) {
  const plain = Object.entries(options).map(([name, text]) => [
    name.replaceAll("-", "_"),
    (text ?? "")
      .toLowerCase()
      .replace(/[\s,]+/g, " ")
      .trim(),
  ]);
  return Object.entries(Object.fromEntries(plain))
    .filter(([name, text]) => Object.hasOwn(harmless, name) && !harmless[name].includes(text))
    .sort()
    .join();
}

/** Whether the board may open on something stored. The keys are those of app/storage.
 * @param {string} board @param {boolean} asksForTheUsual @param {URL} [site] */
function hasStoredGame(board, asksForTheUsual, site) {
  const { isGame, changes } = build.boards[board];
  try {
    return [location.pathname, site?.pathname].some((scope) => {
      const key = `inarow:2:${scope}:latest:${board}`;
      const mark = sessionStorage.getItem(key) ?? (isGame ? localStorage.getItem(key) : null);
      if (sessionStorage.getItem(`inarow:2:${scope}:puzzle:${board}:open`)) return true;
      if (!mark) return isGame && localStorage.getItem(`inarow:${scope}:latest:${board}`);
      const { kept, line, game } = JSON.parse(mark);
      return kept || line || game.starter || !asksForTheUsual || differing(game.options, changes);
    });
  } catch {
    // Python will find nothing in a store that is denied or damaged either.
    return false;
  }
}
