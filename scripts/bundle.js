/**
 * Writes the editor, the confined Python, its NumPy, and their licences. hatch_build.py runs it
 * under Deno; src/dedale/hosts/site/ reads what it writes.
 */

import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { build, stop } from "esbuild";
import { loadPyodide } from "pyodide";

const [sources, numpyWheel, target] = process.argv.slice(2);
const IN_THE_PAGE = ["node_modules/@preact/signals-core", "node_modules/marked"];
const EDITOR = `
  export * as commands from "@codemirror/commands";
  export * as language from "@codemirror/language";
  export * as state from "@codemirror/state";
  export * as view from "@codemirror/view";
  export { pythonLanguage } from "@codemirror/lang-python";
  export { tags } from "@lezer/highlight";`;
// A classic script, since a sandboxed frame can start no module worker.
const PYODIDE = `
  export { loadPyodide } from "pyodide/pyodide.mjs";
  export { default as createPyodideModule } from "pyodide/pyodide.asm.mjs";`;

function bundled(contents, globalName) {
  return build({
    stdin: { contents, resolveDir: "." },
    globalName,
    footer: { js: `globalThis.${globalName} = ${globalName};` }, // Deno's worker is a module
    bundle: true,
    minify: true,
    metafile: true,
    write: false,
    external: ["node:*", "ws"],
    define: { "import.meta.url": '"about:blank"' },
    logLevel: "error",
  });
}

/** The form that page/python/files.js reads: a line of JSON with names and sizes, then the bytes. */
function packed(files) {
  const head = JSON.stringify(Object.entries(files).map(([name, bytes]) => [name, bytes.length]));
  return Buffer.concat([Buffer.from(`${head}\n`), ...Object.values(files)]);
}

/** Compiling Python's library, Dédale and NumPy as they are imported would take seconds. */
async function precompiled() {
  const python = await loadPyodide({ env: { PYTHONHASHSEED: "0", PYTHONNODEBUGRANGES: "1" } });
  python.mountNodeFS("/sources", sources);
  python.FS.writeFile("/numpy.whl", readFileSync(numpyWheel));
  python.runPython(readFileSync("scripts/precompile.py", "utf8"));
  const filesOf = (call) => python.runPython(call).toJs({ dict_converter: Object.fromEntries });
  return {
    files: filesOf("files()"),
    numpy: filesOf("numpy_files()"),
    numpyLicence: python.runPython("numpy_licence()"),
    version: python.runPython("sys.version.split()[0]"),
  };
}

function licenceIn(folder) {
  const { name, version, license } = JSON.parse(readFileSync(join(folder, "package.json")));
  const file = readdirSync(folder).find((entry) => entry.toUpperCase().startsWith("LICENSE"));
  return `== ${name} ${version} (${license})\n\n${readFileSync(join(folder, file), "utf8")}`;
}

/** The folder of each package that went into a bundle. */
function packagesIn({ metafile }) {
  const folderOf = (path) => path.match(/^.*node_modules\/(@[^/]+\/)?[^/]+/)?.[0];
  return [...new Set(Object.keys(metafile.inputs).map(folderOf).filter(Boolean))];
}

const editor = await bundled(EDITOR, "CodeMirror");
const pyodide = await bundled(PYODIDE, "Pyodide");
await stop();
const { files, numpy, numpyLicence, version } = await precompiled();
const { info } = JSON.parse(readFileSync("node_modules/pyodide/pyodide-lock.json"));
const runtime = {
  "pyodide.js": pyodide.outputFiles[0].contents,
  "pyodide.wasm": readFileSync("node_modules/pyodide/pyodide.asm.wasm"),
  "lock.json": Buffer.from(JSON.stringify({ info, packages: {} })),
  ...files,
};
const notice = readFileSync("scripts/python_licences.txt", "utf8")
  .replace("{pyodide}", JSON.parse(readFileSync("node_modules/pyodide/package.json")).version)
  .replace("{python}", version);

mkdirSync(target, { recursive: true });
writeFileSync(join(target, "editor.js"), editor.outputFiles[0].contents);
writeFileSync(join(target, "python.pack"), packed(runtime));
writeFileSync(join(target, "numpy.pack"), packed(numpy));
writeFileSync(
  join(target, "licences.txt"),
  [notice, ...[...packagesIn(editor), ...IN_THE_PAGE].map(licenceIn), numpyLicence].join("\n"),
);
