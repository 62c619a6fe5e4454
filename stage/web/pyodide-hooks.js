// Pyodide has no option for where its wasm comes from, and it hangs if that fails to start.
// So the bundler points its `fetch` and WebAssembly calls here; the page's own are untouched.

export const supply = {
  /** @type {(url: string) => Promise<unknown>} */
  fetch: () => Promise.reject(new Error("no runtime is loading")),
  /** @type {(error: unknown) => void} */
  fail: () => {},
};

/** @param {URL | string} url */
export const pyodideFetch = (url) => supply.fetch(String(url));

/** Pyodide compiles a probe as soon as it is imported. Without WebAssembly, the board says so.
 * @param {BufferSource} bytes */
export const pyodideCompile = (bytes) =>
  globalThis.WebAssembly?.compile(bytes) ?? new Promise(() => {});

/** @param {Promise<WebAssembly.Module>} compiled @param {WebAssembly.Imports} imports */
export async function pyodideInstantiate(compiled, imports) {
  try {
    const module = await compiled;
    return { module, instance: await WebAssembly.instantiate(module, imports) };
  } catch (error) {
    supply.fail(error);
    return new Promise(() => {});
  }
}
