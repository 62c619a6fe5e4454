// localStorage for Python, which catches what these throw when storage is denied or full.

export const storage = {
  /** @param {string} key */
  read: (key) => localStorage.getItem(key) ?? undefined,
  /** @param {string} key @param {string} text */
  write: (key, text) => localStorage.setItem(key, text),
  /** @param {string} key */
  remove: (key) => localStorage.removeItem(key),
  keysAsJson: () => JSON.stringify(Object.keys(localStorage)),
};
