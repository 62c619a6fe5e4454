// The script of every page on the site. It blocks rendering, so boards have their size at once.

import { Download } from "../download.js";
import { defineElement } from "../element.js";
import { followLinkToGame } from "../game-links.js";
import { Kept } from "../kept.js";
import { Offline } from "../offline.js";
import { preparePage } from "../page.js";
import { followTheme } from "../page-theme.js";
import { documentParsed } from "../parsed.js";
import { startThroughPyScript } from "../pyscript.js";
import { Runtime } from "../runtime.js";

const site = new URL("..", /** @type {HTMLScriptElement} */ (document.currentScript).src);
const offline = new Offline(site);
const runtime = new Runtime(
  (onProgress) => new Download(site, onProgress, offline.keep),
  new Kept(site),
  (interpreter) => startThroughPyScript(site, interpreter),
);
runtime.repair = offline.repair;

followTheme(site.pathname);
preparePage();
addEventListener("hashchange", followLinkToGame);
if (!followLinkToGame()) start();

/** Python starts at once, not when a board first comes into view. Boards report any failure. */
function start() {
  defineElement(runtime, site, true);
  runtime.addEventListener("started", () => offline.install());
  if (document.documentElement.classList.contains("prose"))
    documentParsed().then(() => offline.install());
  else runtime.started().catch(() => {});
}
