/**
 * Fetches the files that a cache lacks, in order.
 * @param {string} cacheName
 * @param {{url: string, key: string, integrity?: string}[]} files
 * @param {boolean} distrust also replace what no longer has its hash
 */
export async function fill(cacheName, files, distrust) {
  const cache = await caches.open(cacheName);
  const held = new Set((await cache.keys()).map((request) => request.url));
  for (const { url, key, integrity } of files) {
    if (held.has(key) && !(distrust && integrity !== (await hash(await cache.match(key)))))
      continue;
    const get = (/** @type {RequestCache} */ cache) => fetch(url, { integrity, cache });
    // What the browser has at an address with no hash in it may be an older release's.
    const response = await get(distrust || key !== url ? "reload" : "default");
    // A copy, because a page cannot be served from a response that was redirected.
    await cache.put(key, new Response(response.body, response));
  }
}

/** @param {Response} [file] */
async function hash(file = new Response()) {
  const digest = await crypto.subtle.digest("SHA-256", await file.arrayBuffer());
  return `sha256-${btoa(String.fromCharCode(...new Uint8Array(digest)))}`;
}
