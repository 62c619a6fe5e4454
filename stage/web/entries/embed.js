// <inarow-board> for any page, with the runtime from the site that serves this file.

import { Download } from "../download.js";
import { defineElement } from "../element.js";
import { followTheme } from "../page-theme.js";
import { Runtime } from "../runtime.js";

const site = new URL(".", import.meta.url);

// A linked single file is a page of our own.
if (document.documentElement.hasAttribute("data-inarow-file")) followTheme(location.pathname);
defineElement(new Runtime((onProgress) => new Download(site, onProgress)), site);
