// <inarow-board> for any page, with the runtime from the site that serves this file.

import { Download } from "../download.js";
import { defineElement } from "../element.js";
import { Kept } from "../kept.js";
import { findNewer } from "../newer.js";
import { followTheme } from "../page-theme.js";
import { Runtime } from "../runtime.js";

const site = new URL(".", import.meta.url);

// A linked single file is a page of our own.
if (document.documentElement.hasAttribute("data-inarow-file")) followTheme(location.pathname);
// Nothing is stored for another site unless it has asked a board to remember.
const kept = new Kept(site, () =>
  Boolean(document.querySelector('inarow-board[remember]:not([remember="false" i])')),
);
const runtime = new Runtime((onProgress) => new Download(site, onProgress), kept);
/** An older embed.js imports this name, to hand its boards over. */
export const release = defineElement(runtime, site);
release.findNewer = () => findNewer(import.meta.url);
