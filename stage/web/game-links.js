// Links that give the home page a game's options lead to that game's own page.

import { build } from "./build-data.js";
import { linkOptions } from "./link.js";

/** Whether the page is being left. */
export function followLinkToGame() {
  const { game } = document.documentElement.dataset;
  const given = linkOptions();
  if (!game || !build.boards[game].options.some((name) => name !== "lang" && name in given)) {
    return false;
  }
  location.replace(`play/${game}.html${location.hash}`);
  return true;
}
