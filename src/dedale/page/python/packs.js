/** Reads the packs of site/packs.py: a line of JSON with files' names and sizes, then their bytes. */

const MAX_HEAD_BYTES = 200_000;

/** @param {Blob} pack @param {string} wanted */
export async function fileIn(pack, wanted) {
  const [head] = (await pack.slice(0, MAX_HEAD_BYTES).text()).split("\n", 1);
  let at = head.length + 1;
  for (const [name, size] of JSON.parse(head)) {
    if (name === wanted) return pack.slice(at, at + size);
    at += size;
  }
  throw new Error(`no file ${wanted}`);
}

/** Pyodide's scripts, then worker.js. @param {Blob[]} packs @param {string} prelude to run first */
export async function workerScript([runtime, ours], prelude = "") {
  const pyodide = await fileIn(runtime, "pyodide.js");
  const worker = await fileIn(ours, "/packages/dedale/page/python/worker.js");
  return new Blob([prelude, pyodide, "\n", worker], { type: "text/javascript" });
}
