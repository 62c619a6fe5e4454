// Copies what the site serves of PyScript and the typeface out of their npm packages.

import { copyFileSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { build } from "esbuild";

// What PyScript loads at start. Its editor and terminal come later, and are never asked for.
const PYSCRIPT_FILES =
  /^(core|(core|toml|error|deprecations|donkey|py-editor|py-game|py-terminal)-.+)\.js$/;
const FONT = "@fontsource-variable/figtree";
const SHIPPED = [
  "pyodide",
  "@pyscript/core",
  "polyscript",
  "preact",
  "workbox-core",
  "lucide",
  FONT,
];

const out = process.argv[2];
/** @param {string} path */
const read = (path) => readFileSync(join("node_modules", path), "utf8");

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
  plugins: [
    {
      name: "only what PyScript loads at start",
      setup: ({ onResolve }) =>
        onResolve({ filter: /./ }, ({ path }) =>
          PYSCRIPT_FILES.test(basename(path)) ? undefined : { external: true },
        ),
    },
  ],
});

const licences = SHIPPED.map((name) => {
  const { version, license } = JSON.parse(read(`${name}/package.json`));
  const file = readdirSync(join("node_modules", name)).find((entry) => /^licen[cs]e/i.test(entry));
  return { name, version, license, text: file ? read(`${name}/${file}`) : "" };
});
writeFileSync(join(out, "licences.json"), JSON.stringify(licences));
