// The script of lab.html, in place of site.js. It blocks rendering, as that does.

import { build } from "../build-data.js";
import { Download } from "../download.js";
import { defineElement } from "../element.js";
import { Kept } from "../kept.js";
import { Bots } from "../lab/bots.js";
import { connectLab } from "../lab/effects.js";
import { dressPage } from "../lab/regions.js";
import { Offline } from "../offline.js";
import { preparePage } from "../page.js";
import { followTheme } from "../page-theme.js";
import { documentParsed } from "../parsed.js";
import { Runtime } from "../runtime.js";

const data = /** @type {LabData} */ (/** @type {any} */ (build).lab);
const site = new URL("..", /** @type {HTMLScriptElement} */ (document.currentScript).src);
const offline = new Offline(site);

/** Bots need the same wasm as the page, which may have nowhere to keep it. */
class KeptWithWasm extends Kept {
  /** @type {Bytes | undefined} */
  wasm;

  /** @type {Kept["offer"]} */
  offer(name, take) {
    if (name === "wasm") this.wasm = take()();
    super.offer(name, take);
  }
}

const kept = new KeptWithWasm(site);

/** @param {string} name */
async function bytesOf(name) {
  const held = name === "wasm" && (kept.wasm ?? (await kept.read(name)));
  const download = new Download(site);
  return held || download.bytes(name).finally(() => download.cancel());
}

// The service worker comes after the bots' files, and finds them in the browser's cache.
const bots = new Bots(bytesOf, () => offline.install());
const connected = documentParsed().then(() =>
  connectLab(bots, import(new URL(data.editor, site).href), data),
);

/** @param {Promise<import("../runtime.js").Pyodide>} interpreter */
async function startLab(interpreter) {
  const [pyodide, pack] = await Promise.all([interpreter, bytesOf("lab"), connected]);
  pyodide.pyimport("sitecustomize").add_pack(pack);
  const newLab = pyodide.pyimport("stage.lab.entry").labs_with(JSON.stringify(data.library));
  pyodide.pyimport("stage.browser").start(newLab);
}

const runtime = new Runtime(
  (onProgress) => new Download(site, onProgress, offline.keep),
  kept,
  startLab,
);
runtime.repair = offline.repair;

followTheme(site.pathname);
dressPage();
preparePage();
defineElement(runtime, site, true);
runtime.started().catch(() => {});
