// The status and the button of a board that Python is not running.

import { say } from "./build-data.js";

/** @import { View } from "./view.js" */

/** @param {View} view @param {string} language @param {"play" | "pause" | "next"} face
 * @param {number} [share] of the download, unless the board waits for a touch */
export function showWait(view, language, face, share) {
  view.showButton(face, say(language, `loader.${face}`));
  if (share === undefined) return view.showStatus(say(language, "loader.idle"), "");
  const key = share < 1 ? "loader.loading" : "loader.starting";
  view.showProgress(share, say(language, key, { percent: Math.floor(share * 100) }));
}

/** @param {View} view @param {string} language @param {import("./failure.js").Failure} failure */
export function showFailure(view, language, { key, subject, retryHelps }) {
  view.showStatus(say(language, `loader.${key}`, { name: subject }), "");
  view.showButton(retryHelps ? "retry" : "", say(language, "loader.retry"));
}
