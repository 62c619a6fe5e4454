// <inarow-board> for any page, with the runtime from the site that serves this file.

import { Download } from "../download.js";
import { defineElement } from "../element.js";
import { Runtime } from "../runtime.js";

const site = new URL(".", import.meta.url);

defineElement(new Runtime((onProgress) => new Download(site, onProgress)), site);
