/**
 * Runs Python, in a worker that reaches nothing: a browser's, or Deno's for the commands.
 * It follows Pyodide's own scripts in one file.
 */

const scope = /** @type {any} */ (globalThis);
const PACKAGES = "/packages";
const ENVIRONMENT = { PYTHONHASHSEED: "0", PYTHONUTF8: "1", PYTHONPATH: PACKAGES };
const PAGE_BYTES = 2 ** 16;

/** @type {any} */
let python;

/** @param {string} kind @param {string | ArrayBuffer | Blob} content */
function send(kind, content) {
  scope.postMessage([kind, content]);
}

/** Python's bytes, as JavaScript's. @param {any} bytes @returns {ArrayBuffer} */
function taken(bytes) {
  const { buffer } = bytes.toJs();
  bytes.destroy();
  return buffer;
}

/** @param {Blob[]} packs @returns {Promise<Map<string, Uint8Array<ArrayBuffer>>>} */
async function unpacked(packs) {
  const files = new Map();
  for (const pack of packs) {
    const bytes = new Uint8Array(await pack.arrayBuffer());
    let at = bytes.indexOf(10) + 1;
    for (const [name, size] of JSON.parse(new TextDecoder().decode(bytes.subarray(0, at)))) {
      files.set(name, bytes.subarray(at, at + size));
      at += size;
    }
  }
  return files;
}

/** @param {Map<string, Uint8Array>} files @param {any} disk */
function install(files, disk) {
  for (const [path, content] of files) {
    if (!path.startsWith(PACKAGES)) continue;
    disk.mkdirTree(path.slice(0, path.lastIndexOf("/")));
    disk.writeFile(path, content, { canOwn: true });
  }
}

/** So that Python raises a MemoryError before the browser kills the page. @param {number} most */
function limitMemory(most) {
  const { grow } = WebAssembly.Memory.prototype;
  WebAssembly.Memory.prototype.grow = function (pages) {
    if (this.buffer.byteLength + pages * PAGE_BYTES > most) throw new RangeError("no memory");
    return grow.call(this, pages);
  };
}

/**
 * Pyodide says how much room a copy of memory needs, but does not make it.
 * @param {{INITIAL_MEMORY?: number}} settings
 */
async function createWithRoom(settings) {
  const { INITIAL_MEMORY: needed = 0 } = settings;
  const module = await scope.Pyodide.createPyodideModule(settings);
  if (needed > module.HEAP8.length + PAGE_BYTES) module.growMemory(needed - (needed % PAGE_BYTES));
  return module;
}

/**
 * The first worker imports everything, and returns a copy of its memory. The others start from it.
 * @param {{packs: Blob[], memory: Blob | null, maxBytes: number, rehearses?: boolean}} request
 */
async function start({ packs, memory, maxBytes, rehearses }) {
  const files = await unpacked(packs);
  const { fetch } = scope;
  scope.fetch = async (/** @type {URL} */ address) => {
    const name = String(address).endsWith(".wasm") ? "pyodide.wasm" : "library.zip";
    return new Response(files.get(name), { headers: { "Content-Type": "application/wasm" } });
  };
  python = await scope.Pyodide.loadPyodide({
    indexURL: "https://dedale.invalid/",
    createPyodideModule: createWithRoom,
    lockFileContents: new TextDecoder().decode(files.get("lock.json")),
    env: ENVIRONMENT,
    fsInit: (/** @type {any} */ disk) => install(files, disk),
    _makeSnapshot: !memory,
    _loadSnapshot: memory?.arrayBuffer(),
  });
  scope.fetch = fetch;
  limitMemory(maxBytes);
  if (!memory) python.runPython("from dedale.hosts.browser.start import *");
  if (rehearses) python.runPython("rehearse()");
  return new Blob(memory ? [] : [python.makeMemorySnapshot()]);
}

/** @param {{body: BufferSource, numpy: Blob | null}} request */
async function run({ body, numpy }) {
  if (numpy) install(await unpacked([numpy]), python.FS);
  python.globals.get("run")(body, send);
}

/** @type {Record<string, (request: any) => unknown>} */
const REQUESTS = {
  start: async (request) => send("result", await start(request)),
  answer: ({ name, body }) => send("result", taken(python.globals.get("answer")(name, body))),
  run,
};

scope.onmessage = async (/** @type {MessageEvent} */ { data }) => {
  try {
    await REQUESTS[data.request](data);
  } catch (error) {
    console.error(error);
    scope.postMessage(String(error)); // what is not a pair is taken for a death
  }
};
