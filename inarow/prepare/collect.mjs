// Copies what the site serves of PyScript and the typeface out of their npm packages.

import { copyFileSync } from "node:fs";
import { join } from "node:path";
import { build } from "esbuild";
import { pyscriptAtStart } from "./pyscript.mjs";

const FONT = "@fontsource-variable/figtree";

const out = process.argv[2];

copyFileSync(
  join("node_modules", FONT, "files/figtree-latin-wght-normal.woff2"),
  join(out, "figtree.woff2"),
);

// As one file, PyScript starts after one request instead of a chain of five.
await build({
  entryPoints: ["node_modules/@pyscript/core/dist/core.js"],
  outfile: join(out, "pyscript.js"),
  bundle: true,
  minify: true,
  format: "esm",
  logLevel: "error",
  plugins: [pyscriptAtStart],
});
