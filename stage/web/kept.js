// What a visit has unpacked and started, kept on the device so that the next need not.
//
// It is only ever a short cut: whatever is absent, refused, damaged or another release's is unread.

import { build } from "./build-data.js";
import { cacheName } from "./cache-name.js";

export class Kept {
  /** @type {Map<string, () => Bytes>} */
  #unsaved = new Map();
  #saving = false;
  #site;
  #cacheName;
  #isWanted;

  /** @param {URL} site @param {() => boolean} isWanted */
  constructor(site, isWanted = () => true) {
    this.#site = site;
    this.#cacheName = `${cacheName(site)} unpacked`;
    this.#isWanted = isWanted;
  }

  /** @param {string} name @returns {Promise<Bytes | undefined>} */
  async read(name) {
    try {
      const found = await caches.match(this.#key(name), { cacheName: this.#cacheName });
      if (!found) return;
      const bytes = new Uint8Array(await found.arrayBuffer());
      return found.headers.get("check") === checksum(bytes) ? bytes : undefined;
    } catch {
      return;
    }
  }

  /** @param {string} name @param {() => () => Bytes} take gives what is finished when saving */
  offer(name, take) {
    if (!globalThis.isSecureContext || !this.#isWanted()) return;
    try {
      this.#unsaved.set(name, take());
    } catch (error) {
      console.warn(error);
    }
    if (this.#saving) this.save();
  }

  /** From now on. Writing any sooner would slow the start. */
  async save() {
    this.#saving = true;
    const files = [...this.#unsaved];
    this.#unsaved.clear();
    if (!files.length) return;
    try {
      const cache = await caches.open(this.#cacheName);
      const current = ["memory", ...Object.keys(build.files)].map((name) => this.#key(name));
      for (const { url } of await cache.keys()) if (!current.includes(url)) await cache.delete(url);
      for (const [name, finish] of files) {
        const bytes = finish();
        const headers = { check: checksum(bytes) };
        await cache.put(this.#key(name), new Response(bytes, { headers }));
      }
    } catch {
      // Storage is denied or full, so the next visit starts as this one did.
    }
  }

  /** The memory suits only the browser that made it. @param {string} name */
  #key(name) {
    const path =
      name === "memory"
        ? `${build.memory}?${encodeURIComponent(navigator.userAgent)}`
        : build.files[name][0];
    return new URL(path, this.#site).href;
  }
}

/** Against accidents only. SHA-256 would take ten times as long, on the page's thread.
 * @param {Bytes} bytes */
function checksum(bytes) {
  const words = new Int32Array(bytes.buffer, 0, bytes.length >> 2);
  let sum = bytes.length;
  for (let at = 0; at < words.length; at += 1)
    sum = Math.imul(((sum << 5) | (sum >>> 27)) ^ words[at], 0x01000193);
  return [sum, ...bytes.subarray(4 * words.length)].join();
}
