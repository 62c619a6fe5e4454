// The service worker: one whole release of the site, served from the cache.
//
// Every file is checked against the hash recorded by the build, so a release installs whole or not
// at all. Files that an earlier release, or the page, has put in the cache are not fetched again.

import { clientsClaim } from "workbox-core";
import { PrecacheController, PrecacheRoute } from "workbox-precaching";
import { registerRoute } from "workbox-routing";
import { cacheName } from "../cache-name.js";
import { fill } from "./fill.js";
import { keepLabOnceUsed } from "./lab.js";

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const name = cacheName(worker.registration.scope);
const release = new PrecacheController({ cacheName: name });

const { site, lab } = INAROW_BUILD;

release.precache(site);
const refillLab = keepLabOnceUsed(worker, `${name} lab`, lab);
registerRoute(new PrecacheRoute(release, { ignoreURLParametersMatching: [/./] }));
clientsClaim();

worker.addEventListener("message", (event) => {
  if (event.data === "take-over") worker.skipWaiting();
  if (event.data === "is-whole" || event.data === "repair") {
    const reply = (/** @type {boolean} */ whole) => event.ports[0].postMessage(whole);
    const distrust = event.data === "repair";
    event.waitUntil(
      Promise.all([refill(distrust), refillLab(event.source, distrust)]).then(
        () => reply(true),
        () => reply(false),
      ),
    );
  }
});

/** Browsers may evict a cache and leave its worker, so being installed does not prove enough.
 * @param {boolean} distrust */
function refill(distrust) {
  const files = [...release.getURLsToCacheKeys()].map(([url, key]) => ({
    url,
    key,
    integrity: release.getIntegrityForCacheKey(key),
  }));
  return fill(name, files, distrust);
}
