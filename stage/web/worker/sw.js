// The service worker: one whole release of the site, served from the cache.
//
// Every file is checked against the hash recorded by the build, so a release installs whole or not
// at all. Files that an earlier release, or the page, has put in the cache are not fetched again.

import { clientsClaim } from "workbox-core";
import { PrecacheController, PrecacheRoute } from "workbox-precaching";
import { registerRoute } from "workbox-routing";
import { cacheName } from "../cache-name.js";

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const name = cacheName(worker.registration.scope);
const release = new PrecacheController({ cacheName: name });

release.precache(INAROW_BUILD);
registerRoute(new PrecacheRoute(release, { ignoreURLParametersMatching: [/./] }));
clientsClaim();

worker.addEventListener("message", (event) => {
  if (event.data === "take-over") worker.skipWaiting();
  if (event.data === "is-whole" || event.data === "repair") {
    const reply = (/** @type {boolean} */ whole) => event.ports[0].postMessage(whole);
    event.waitUntil(
      refill(event.data === "repair").then(
        () => reply(true),
        () => reply(false),
      ),
    );
  }
});

/** Browsers may evict a cache and leave its worker, so being installed does not prove enough.
 * @param {boolean} distrust also replace what no longer has its hash */
async function refill(distrust) {
  const cache = await caches.open(name);
  const held = new Set((await cache.keys()).map((request) => request.url));
  for (const [url, key] of release.getURLsToCacheKeys()) {
    const integrity = release.getIntegrityForCacheKey(key);
    if (held.has(key) && !(distrust && integrity !== (await hash(await cache.match(key)))))
      continue;
    const response = await fetch(url, { integrity, cache: distrust ? "reload" : "default" });
    // A copy, because a page cannot be served from a response that was redirected.
    await cache.put(key, new Response(response.body, response));
  }
}

/** @param {Response} [file] */
async function hash(file = new Response()) {
  const digest = await crypto.subtle.digest("SHA-256", await file.arrayBuffer());
  return `sha256-${btoa(String.fromCharCode(...new Uint8Array(digest)))}`;
}
