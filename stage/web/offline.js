// The page's side of playing offline: installing the service worker, and offering new releases.

import { cacheName } from "./cache-name.js";
import { documentParsed } from "./parsed.js";

export class Offline {
  /** @type {Map<string, Blob>} */
  #downloaded = new Map();
  /** @type {Promise<unknown> | undefined} */
  #repairing;
  #site;
  #script;

  /** @param {URL} site */
  constructor(site) {
    this.#site = site;
    this.#script = new URL("sw.js", site).href;
  }

  /** Holds on to a runtime file, so that the worker need not download it again.
   * @param {URL} url @param {Blob} file */
  keep = (url, file) => {
    this.#downloaded.set(url.href, file);
  };

  /** Call once the runtime is in, so that the two downloads never compete. */
  async install() {
    try {
      const workers = navigator.serviceWorker;
      if (workers.controller?.scriptURL !== this.#script) await this.#handOver().catch(() => {});
      const registration = await workers.register(this.#script, { updateViaCache: "none" });
      await documentParsed();
      offerReleases(registration);
      await activation(registration);
      if (await ask(registration.active, "is-whole")) show("#offline");
    } catch {
      // No service workers here (plain http, a private window, a sandbox): the site stays online.
    } finally {
      this.#downloaded.clear();
    }
  }

  /** Has the worker replace its damaged files. True if its copy is now whole. */
  repair = async () => {
    const worker = navigator.serviceWorker?.controller;
    if (worker?.scriptURL !== this.#script) return false;
    this.#repairing ??= ask(worker, "repair").finally(() => {
      this.#repairing = undefined;
    });
    return this.#repairing;
  };

  async #handOver() {
    if (!this.#downloaded.size) return;
    const cache = await caches.open(cacheName(this.#site));
    for (const [url, file] of this.#downloaded) await cache.put(url, new Response(file));
  }
}

/** `serviceWorker.ready` will not do: it may mean the worker of another copy, further up.
 * @param {ServiceWorkerRegistration} registration */
function activation(registration) {
  return new Promise((resolve) => {
    const check = () => registration.active && resolve(undefined);
    (registration.installing ?? registration.waiting)?.addEventListener("statechange", check);
    check();
  });
}

/** @param {ServiceWorker?} worker @param {string} question */
function ask(worker, question) {
  const { port1, port2 } = new MessageChannel();
  worker?.postMessage(question, [port2]);
  return new Promise((resolve) => {
    port1.onmessage = ({ data }) => resolve(data);
  });
}

/** @param {ServiceWorkerRegistration} registration */
function offerReleases(registration) {
  let accepted = false;
  const offer = () => registration.waiting && registration.active && show("#release");
  const watch = () => registration.installing?.addEventListener("statechange", offer);
  registration.addEventListener("updatefound", watch);
  watch();
  offer();
  navigator.serviceWorker.addEventListener("controllerchange", () => accepted && location.reload());
  document.querySelector("#reload")?.addEventListener("click", () => {
    accepted = true;
    // If nothing is waiting, another tab has accepted the release already.
    registration.waiting?.postMessage("take-over");
    if (!registration.waiting || !navigator.serviceWorker.controller) location.reload();
  });
  document.querySelector("#later")?.addEventListener("click", () => show("#release", false));
  document.addEventListener("visibilitychange", () => {
    if (!document.hidden && navigator.onLine) registration.update().catch(() => {});
  });
}

/** @param {string} selector */
function show(selector, shown = true) {
  document.querySelector(selector)?.toggleAttribute("hidden", !shown);
}
