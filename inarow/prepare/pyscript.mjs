import { basename } from "node:path";

const AT_START =
  /^(core|(core|toml|error|deprecations|donkey|py-editor|py-game|py-terminal)-.+)\.js$/;

/** PyScript's editor and terminal come later, and are never asked for.
 * @type {import("esbuild").Plugin} */
export const pyscriptAtStart = {
  name: "only what PyScript loads at start",
  setup: ({ onResolve }) =>
    onResolve({ filter: /./ }, ({ path }) =>
      AT_START.test(basename(path)) ? undefined : { external: true },
    ),
};
