// Bundles stage/web. INAROW_BUILD stays a free name, for the site's build to fill in.

import { readdirSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { build, buildSync, transformSync } from "esbuild";

const ENTRIES = "stage/web/entries";
const MODULES = ["embed.js", "interpreter.js"];

const outdir = process.argv[2];

/** @type {import("esbuild").Plugin} */
const plugin = {
  name: "inarow",
  setup({ onLoad }) {
    onLoad({ filter: /\.css$/ }, async ({ path }) => ({
      contents: transformSync(await readFile(path), { loader: "css", minify: true }).code,
      loader: "text",
    }));
    onLoad({ filter: /pyodide\.mjs$/ }, async ({ path }) => {
      const { code } = transformSync(await readFile(path), {
        define: { fetch: "pyodideFetch", "WebAssembly.instantiateStreaming": "pyodideInstantiate" },
      });
      const hooks =
        'import { pyodideFetch, pyodideInstantiate } from "./stage/web/pyodide-hooks.js";';
      return { contents: hooks + code, resolveDir: process.cwd() };
    });
  },
};

for (const name of readdirSync(ENTRIES)) {
  await build({
    entryPoints: [`${ENTRIES}/${name}`],
    outdir,
    bundle: true,
    minify: true,
    format: MODULES.includes(name) ? "esm" : "iife",
    target: "es2022",
    external: ["node:*", "ws"],
    define: { "process.env.NODE_ENV": '"production"' },
    legalComments: "none",
    logLevel: "error",
    plugins: [plugin],
  });
}
buildSync({ entryPoints: ["stage/web/site.css"], outdir, minify: true });
