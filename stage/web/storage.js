// Web storage for Python, which catches what these throw when storage is denied or full.

/** @typedef {"localStorage" | "sessionStorage"} Area */

export const storage = {
  /** @param {Area} area @param {string} key */
  read: (area, key) => window[area].getItem(key) ?? undefined,
  /** @param {Area} area @param {string} prefix */
  readAllAsJson(area, prefix) {
    const store = window[area];
    const keys = Object.keys(store).filter((key) => key.startsWith(prefix));
    return JSON.stringify(keys.map((key) => [key, store.getItem(key) ?? ""]));
  },
  /** @param {Area} area @param {string} key @param {string} text */
  write: (area, key, text) => window[area].setItem(key, text),
  /** @param {Area} area @param {string} key */
  remove: (area, key) => window[area].removeItem(key),
};
