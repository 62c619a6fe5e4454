/** Two copies of the site on one origin have different addresses, and so different caches.
 * @param {URL | string} site */
export const cacheName = (site) => `inarow ${site}`;
