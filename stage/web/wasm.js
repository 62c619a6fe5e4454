// Whether this browser can run Python's WebAssembly.

import { Failure } from "./failure.js";

const HEADER = [0, 97, 115, 109, 1, 0, 0, 0];
/** The newest features that Pyodide needs: a type with an externref, and an exception tag. */
const FEATURES = [1, 5, 1, 0x60, 1, 0x6f, 0, 13, 3, 1, 0, 0];

/** Asked first, so that nobody downloads megabytes to be told no. */
export function checkWebAssembly() {
  try {
    new WebAssembly.Module(new Uint8Array(HEADER));
  } catch {
    throw new Failure("no-wasm");
  }
  const runs = WebAssembly.validate(new Uint8Array([...HEADER, ...FEATURES]));
  // Without this selector, a game's page would have no room for its board.
  if (!runs || !CSS.supports("selector(:has(a))")) throw new Failure("too-old");
}

/** The bytes have passed their checksum, so what does not compile is too new for the browser.
 * @param {Bytes} bytes */
export async function compile(bytes) {
  try {
    return await WebAssembly.compile(bytes);
  } catch (error) {
    throw error instanceof WebAssembly.CompileError ? new Failure("too-old") : error;
  }
}
