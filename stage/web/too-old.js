// For a browser so old that it cannot even style a board, let alone run Python.

import { Asked } from "./asked.js";
import { say } from "./build-data.js";

export const canShowBoards = "adoptedStyleSheets" in document;

/** @param {HTMLElement} host @returns {import("./element.js").Filling} */
export function sayTooOld(host) {
  const root = host.shadowRoot ?? host.attachShadow({ mode: "open" });
  return {
    placed() {
      root.textContent = say(new Asked(host).language, "loader.too-old");
      host.setAttribute("state", "failed");
    },
    leave: () => undefined,
  };
}
