// Options in an address's fragment.

/** The options in the page's address. A plain anchor, such as #gallery, has none. */
export function linkOptions() {
  const pairs = location.hash.slice(1).split("&");
  const given = new URLSearchParams(pairs.filter((pair) => pair.includes("=")).join("&"));
  return Object.fromEntries([...given].map(([name, text]) => [name.toLowerCase(), text]));
}

/** The address with this language or with none, and its other options as they were.
 * @param {string} address @param {string} [language] */
export function withLanguage(address, language) {
  const url = new URL(address);
  const pairs = url.hash.slice(1).split("&");
  const others = pairs.filter((pair) => pair && !/^lang=/i.test(pair));
  url.hash = (language ? [...others, `lang=${language}`] : others).join("&");
  return url.href;
}
