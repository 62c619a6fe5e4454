// Fetches what the build recorded, once for all the boards of a page.

import { build } from "./build-data.js";
import { gunzip } from "./gunzip.js";
import { readReel } from "./reel.js";

/** @type {Map<string, Promise<any>>} */
const files = new Map();

/** @template T @param {string} file a path; or in a single file, the bytes in base64
 * @param {URL | undefined} site @param {(bytes: Uint8Array<ArrayBuffer>) => Promise<T>} read
 * @returns {Promise<T>} */
function load(file, site, read) {
  const bytes = async () => {
    if (!site) return Uint8Array.from(atob(file), (letter) => letter.charCodeAt(0));
    // Python's files come first.
    const response = await fetch(new URL(file, site), { priority: "low" });
    return new Uint8Array(await response.arrayBuffer());
  };
  const loading = files.get(file) ?? bytes().then(read);
  files.set(file, loading);
  loading.catch(() => files.delete(file));
  return loading;
}

/** @param {string} file @param {URL} [site] */
export const loadReel = (file, site) => load(file, site, readReel);

/** Puts in the controls that the script leaves out. @param {string} board @param {URL} [site] */
export function loadShells(board, site) {
  const data = build.boards[board];
  return load(String(data.wholeShells), site, async (bytes) => {
    data.shells = JSON.parse(new TextDecoder().decode(await gunzip(bytes)));
    data.wholeShells = undefined;
  });
}
