// Prints frames of recordings as the page would paint them. Reads [file, finish, frames] requests.

import { readFileSync } from "node:fs";
import { projector, readReel } from "../../stage/web/reel.js";

/** @type {[string, import("../../stage/web/reel.js").Finish, number[]][]} */
const requests = JSON.parse(readFileSync(0, "utf8"));
const answers = [];
for (const [file, finish, wanted] of requests) {
  const reel = await readReel(new Uint8Array(readFileSync(file)));
  const draw = projector(reel, finish);
  const frames = wanted.filter((frame) => frame <= reel.frames.length - 1).map(draw);
  answers.push({ frames, length: reel.frames.length });
}
process.stdout.write(JSON.stringify(answers));
