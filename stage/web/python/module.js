// The script that a hosted page imports once it wants Python.

export { unxz } from "../unxz.js";
export * from "./interpreter.js";
