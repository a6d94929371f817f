/** Bundles the page, the exported player and their styles. Its argument is the page's folder. */

import { join, resolve } from "node:path";
import { build, stop } from "esbuild";

const [page] = process.argv.slice(2);
await build({
  entryPoints: {
    main: join(page, "main.js"),
    standalone: join(page, "standalone.js"),
    style: join(page, "style", "all.css"),
  },
  outdir: join(page, "built"),
  nodePaths: [resolve("node_modules")],
  external: ["*.woff"],
  bundle: true,
  format: "esm",
  target: ["chrome111", "firefox115", "safari16.4"],
  // Names are kept, so that an error in the console can be read.
  minifyWhitespace: true,
  minifySyntax: true,
  charset: "utf8",
  logLevel: "warning",
});
await stop();
