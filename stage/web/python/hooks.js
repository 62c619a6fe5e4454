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
    return { module, instance: await WebAssembly.instantiate(module, withoutWebGL(imports)) };
  } catch (error) {
    fail(error);
    return new Promise(() => {});
  }
}

/** Emscripten would compile an adapter for each function, to give it an address. Null means absent.
 * @param {WebAssembly.Imports} imports */
function withoutWebGL(imports) {
  const absent = new WebAssembly.Global({ value: "i32", mutable: true });
  const addresses = new Proxy(imports["GOT.func"], {
    get: (all, name) => (/^emscripten_gl[A-Z]/.test(String(name)) ? absent : all[String(name)]),
  });
  return { ...imports, "GOT.func": addresses };
}
