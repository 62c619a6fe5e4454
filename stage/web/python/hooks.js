// Pyodide has no option for where its wasm comes from, and it hangs if that fails to start.
// So the bundler points its `fetch` and WebAssembly calls here; the page's own are untouched.

/** @typedef {{compiled: Promise<WebAssembly.Module>, fail: (error: unknown) => void}} Wasm */

export const supply = {
  /** @type {(url: string) => Wasm | Promise<Response>} */
  fetch: () => Promise.reject(new Error("no runtime is loading")),
};

/** @param {URL | string} url */
export const pyodideFetch = (url) => supply.fetch(String(url));

/** @param {Wasm} wasm @param {WebAssembly.Imports} imports */
export async function pyodideInstantiate({ compiled, fail }, imports) {
  try {
    const module = await compiled;
    return { module, instance: await WebAssembly.instantiate(module, imports) };
  } catch (error) {
    fail(error);
    return new Promise(() => {});
  }
}
