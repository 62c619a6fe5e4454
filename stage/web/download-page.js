// Takes a single file from the site, and puts in it the regions that Python has written.

import { build } from "./build-data.js";

const SILENT_FOR_MS = 20_000;
const EMPTY_LOOP = /(<meta name="inarow-loop-([\w-]+)" content)>/g;

/** Rejects with a `Fetch` of stage/desk.py. @param {string} address */
async function take(address) {
  const stop = new AbortController();
  /** @type {Uint8Array<ArrayBuffer>[]} */
  const pieces = [];
  let [timer, trouble] = [0, "unreachable"];
  /** @param {Uint8Array<ArrayBuffer>} [piece] */
  const write = (piece) => {
    if (piece) pieces.push(piece);
    clearTimeout(timer);
    timer = window.setTimeout(() => stop.abort(), SILENT_FOR_MS);
  };
  try {
    write();
    // A bad copy must not come from the cache when the person tries again.
    const { ok, body } = await fetch(address, { signal: stop.signal, cache: "no-cache" });
    trouble = ok ? "cut-short" : "missing";
    if (!ok) throw trouble;
    await body?.pipeTo(new WritableStream({ write }));
    return new Blob(pieces);
  } catch {
    throw trouble;
  } finally {
    clearTimeout(timer);
  }
}

/** Rejects as `take` does.
 * @param {string} board @param {string} site @param {string} seam @param {string[]} regions */
export async function pageWith(board, site, seam, regions) {
  const text = await (await take(`${site}single/${board}.html`)).text();
  const parts = text.split(seam);
  if (parts.length > 1 && !text.trimEnd().endsWith("</html>")) throw "cut-short";
  if (parts.length !== 2 * regions.length + 1) throw "another-page";
  for (let [at, region] of regions.entries()) {
    for (const [empty, start, look] of region.matchAll(EMPTY_LOOP)) {
      const loop = await take(site + build.boards[board].loops?.replace("*", look));
      const bytes = new Uint8Array(await loop.arrayBuffer());
      region = region.replace(empty, `${start}="${btoa(String.fromCharCode(...bytes))}">`);
    }
    parts[2 * at + 1] = region;
  }
  return new Blob([parts.join(seam)], { type: "text/html" });
}
