// The script of a single-file page, whose runtime is inside it as base64.

import { defineElement } from "../element.js";
import { Failure } from "../failure.js";
import { followTheme } from "../page-theme.js";
import { documentParsed } from "../parsed.js";
import { Runtime } from "../runtime.js";
import { unxz } from "../unxz.js";

/** @param {string} name */
async function unpack(name) {
  await documentParsed();
  try {
    const holder = /** @type {HTMLElement} */ (document.getElementById(`inarow-${name}`));
    const letters = atob(holder.textContent ?? "");
    const bytes = new Uint8Array(letters.length);
    for (let at = 0; at < bytes.length; at += 1) bytes[at] = letters.charCodeAt(at);
    return await unxz(/** @type {ReadableStream} */ (new Response(bytes).body));
  } catch {
    throw new Failure("truncated", decodeURIComponent(location.pathname.replace(/.*\//, "")));
  }
}

/** Importing a module would be a request, even from a blob, so this runs as an inline script. */
async function glue() {
  const script = document.createElement("script");
  script.textContent = new TextDecoder().decode(await unpack("glue"));
  document.head.append(script);
  script.remove();
  return /** @type {any} */ (script).python;
}

followTheme(location.pathname);
defineElement(
  new Runtime((onProgress) => {
    onProgress?.(1);
    return { glue, bytes: unpack, cancel() {} };
  }),
);
