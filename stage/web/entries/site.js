// The script of every page on the site. It blocks rendering, so boards have their size at once.

import { Download } from "../download.js";
import { defineElement } from "../element.js";
import { preparePage } from "../page.js";
import { startThroughPyScript } from "../pyscript.js";
import { Runtime } from "../runtime.js";

const site = new URL("..", /** @type {HTMLScriptElement} */ (document.currentScript).src);
const runtime = new Runtime(
  (onProgress) => new Download(site, onProgress),
  (interpreter) => startThroughPyScript(site, interpreter),
);

preparePage();
defineElement(runtime, site);
