// After a deploy, a cached embed.js names files that are gone. This finds the one that replaced it.

import { build } from "./build-data.js";

const PATIENCE_MS = 10_000;

/** @type {Promise<import("./element.js").Release | undefined> | undefined} */
let looking;

/** Boards that fail together share one look. @param {string} script this script's address */
export function findNewer(script) {
  looking ??= look(new URL(script))
    // The board has its own failure to tell of.
    .catch(() => undefined)
    .finally(() => {
      looking = undefined;
    });
  return looking;
}

/** @param {URL} address */
async function look(address) {
  address.searchParams.delete("anew");
  // This also replaces the browser's copy, for the next page.
  const signal = AbortSignal.timeout(PATIENCE_MS);
  const response = await fetch(address, { cache: "reload", signal });
  const script = await response.text();
  const ownFiles = JSON.stringify(build).match(/"\w+\/[\w./-]+"/g) ?? [];
  if (!response.ok || ownFiles.every((path) => script.includes(path))) return;
  // A page runs each address once.
  address.searchParams.set("anew", String(Date.now()));
  return (await import(address.href)).release;
}
