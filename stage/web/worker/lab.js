// The lab's files are large, so they are kept only for someone who has opened it.

import { registerRoute } from "workbox-routing";
import { fill } from "./fill.js";

/** Gives what refills them, if it is the lab that asks.
 * @param {ServiceWorkerGlobalScope} worker @param {string} cacheName @param {Entries} entries */
export function keepLabOnceUsed(worker, cacheName, entries) {
  const files = entries.map(({ url: path, revision, integrity }) => {
    const url = new URL(path, worker.registration.scope).href;
    return { url, key: revision ? `${url}?${revision}` : url, integrity };
  });
  // The page goes last: kept without its files, it would ask for them after they have gone.
  files.sort((one, other) => Number(one.url !== one.key) - Number(other.url !== other.key));
  /** Some hosts drop a page's ending. @param {string} address */
  const fileAt = (address) => {
    const bare = address.split(/[?#]/)[0];
    return files.find(({ url }) => url === bare || url === `${bare}.html`);
  };

  registerRoute(
    ({ url }) => fileAt(url.href)?.key,
    async ({ request, params: key }) =>
      (await caches.match(String(key), { cacheName })) ?? fetch(request),
  );

  const ifUsed = async (/** @type {() => Promise<void>} */ work) =>
    (await caches.has(cacheName)) && work();
  const prune = async () => {
    const cache = await caches.open(cacheName);
    for (const { url } of await cache.keys())
      if (!files.some(({ key }) => key === url)) await cache.delete(url);
  };
  worker.addEventListener("install", (event) =>
    event.waitUntil(ifUsed(() => fill(cacheName, files, false))),
  );
  worker.addEventListener("activate", (event) => event.waitUntil(ifUsed(prune)));

  return async (/** @type {any} */ client, /** @type {boolean} */ distrust) =>
    fileAt(client?.url ?? "") && fill(cacheName, files, distrust);
}
