// Lists the packages whose code ships, from the bundles themselves, each with its licence file.

import { existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join, parse } from "node:path";
import { build } from "esbuild";
import { pyscriptAtStart } from "./pyscript.mjs";

const PYSCRIPT = "node_modules/@pyscript/core";
const FONT = "node_modules/@fontsource-variable/figtree/index.css";
const PYODIDE = "node_modules/pyodide/pyodide.mjs";

const ours = readdirSync("stage/web", { recursive: true, encoding: "utf8" })
  .map((path) => `stage/web/${path.replaceAll("\\", "/")}`)
  .filter((path) => path.endsWith(".js"));

/** @param {string} path */
const read = (path) => readFileSync(path, "utf8");

/** @param {string[]} entryPoints @param {import("esbuild").Plugin[]} plugins */
async function inputs(entryPoints, plugins = []) {
  const { metafile } = await build({
    entryPoints,
    outdir: "unused",
    bundle: true,
    write: false,
    metafile: true,
    format: "esm",
    loader: { ".css": "empty" },
    external: ["node:*", "ws"],
    logLevel: "error",
    plugins,
  });
  return Object.keys(metafile.inputs).filter((path) => path.startsWith("node_modules/"));
}

/** @param {string} path @returns {string | undefined} */
const packageOf = (path) => path.match(/.*node_modules\/((?:@[^/]+\/)?[^/]+)/)?.[1];

/** @param {string} name */
function installed(name) {
  const folder = join("node_modules", name);
  const { license } = JSON.parse(read(join(folder, "package.json")));
  const files = readdirSync(folder).filter((file) => /^(licen[cs]e|notice)/i.test(file));
  const texts = files.sort().map((file) => read(join(folder, file)));
  return { name, license, text: texts.join("\n") };
}

/** Someone else's file, copied into a package. @param {string} holder @param {string} path */
function copied(holder, path) {
  const { name } = parse(path);
  const file = join("node_modules", holder, `src/3rd-party-licenses/${name}.license.txt`);
  return { name: `${name} in ${holder}`, license: "", text: existsSync(file) ? read(file) : "" };
}

/** A package's own bundle holds others, which its source map names. @param {string} path */
function packagesIn(path) {
  const holder = /** @type {string} */ (packageOf(path));
  /** @type {string[]} */
  const sources = existsSync(`${path}.map`) ? JSON.parse(read(`${path}.map`)).sources : [];
  const inside = sources.map((source) => {
    const name = packageOf(source) ?? holder;
    return /\/(3rd-party|vendor)\//.test(source) ? copied(name, source) : installed(name);
  });
  return [installed(holder), ...inside];
}

/** @param {string[]} paths */
function packages(paths) {
  const byName = new Map([FONT, ...paths].flatMap(packagesIn).map((one) => [one.name, one]));
  return [...byName.keys()].sort().map((name) => byName.get(name));
}

const pyscript = await inputs([`${PYSCRIPT}/dist/core.js`], [pyscriptAtStart]);
const inASingleFile = ours.filter((path) => /\/(entries\/single\.js|python\/)/.test(path));
const shipped = {
  site: packages([...(await inputs(ours)), PYODIDE, ...pyscript]),
  whole: packages([...(await inputs(inASingleFile)), PYODIDE]),
  linked: packages(await inputs(["stage/web/entries/linked.js"])),
};
writeFileSync(join(process.argv[2], "packages.json"), JSON.stringify(shipped));
