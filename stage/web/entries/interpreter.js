// What pyscript.toml names as the interpreter: the Pyodide that the page is already loading.

export { version } from "pyodide/package.json";

export const loadPyodide = () =>
  /** @type {any} */ (document.querySelector("script[type=py]")).interpreter;
