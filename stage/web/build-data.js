// The one place where the build's data enters a bundle.
export const build = INAROW_BUILD;

/** @param {any} own @param {any} common */
function fillIn(own, common) {
  for (const [key, value] of Object.entries(common)) {
    if (!(key in own)) own[key] = value;
    else if (own[key] !== value) fillIn(own[key], value);
  }
}

for (const board of Object.values(build.boards)) {
  fillIn(board, build.common[board.kind]);
  fillIn(board, build.common.at(-1));
  board.options = [...board.options, ...board.ownOptions];
}

/** The first of these tags that has a catalogue. @param {readonly (string | null | undefined)[]} tags */
export function closestLanguage(tags) {
  const codes = tags.map((tag) => (tag ?? "").trim().toLowerCase().split(/[-_]/)[0]);
  return codes.find((code) => Object.hasOwn(build.words, code)) ?? "en";
}

/** @param {string} language @param {string} key @param {Record<string, unknown>} [values] */
export function say(language, key, values = {}) {
  return build.words[language][key].replace(/\{(\w+)\}/g, (_, name) => String(values[name]));
}
