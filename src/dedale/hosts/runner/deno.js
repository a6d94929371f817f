// @ts-check
/**
 * Under Deno, stands between a command and page/python/worker.js, as frame.js does for the page.
 * It reads what confined.py sends, gives each job to a new worker, and writes each of the worker's
 * messages as a line.
 */

import { fileIn, workerScript } from "../../page/python/packs.js";

const MAX_BYTES = 700 * 2 ** 20;
const PAUSE_MS = 50;
// With these gone, Pyodide takes the worker for a browser's, and it can store and print nothing.
const PRELUDE = `
  for (const name of ["Deno", "process", "Buffer", "Worker", "caches", "CacheStorage", "Cache"])
    delete globalThis[name];
  globalThis.console = { log() {}, warn() {}, error() {} };
`;

/**
 * The command keeps its end of the pipe open. However it dies, this process does not outlive it.
 * @param {number} size
 */
async function read(size) {
  const bytes = new Uint8Array(size);
  for (let at = 0; at < size; ) at += (await Deno.stdin.read(bytes.subarray(at))) ?? Deno.exit(1);
  return bytes;
}

/** The next part that is sent. */
async function receive() {
  const size = new DataView((await read(4)).buffer).getUint32(0);
  return new Blob([await read(size)]);
}

/** @param {Blob} part */
const unlessEmpty = (part) => (part.size ? part : null);

/** @param {Uint8Array} bytes */
function write(bytes) {
  for (let at = 0; at < bytes.length; ) at += Deno.stdout.writeSync(bytes.subarray(at));
}

/**
 * With no memory to start from, the worker imports everything, and gives a copy of its own.
 * @param {Worker} worker
 */
async function started(worker) {
  worker.postMessage({ request: "start", packs, memory, maxBytes: MAX_BYTES, rehearses: !memory });
  const { data } = await new Promise((done) => {
    worker.onmessage = done;
  });
  if (!Array.isArray(data)) throw new Error(data);
  return { worker, copy: data[1] };
}

/** A check sends thousands of messages. Only the latest of each kind matters, the very latest last. */
const latest = new Map();
/** @type {ReturnType<typeof setTimeout> | undefined} */
let timer;

function flush() {
  clearTimeout(timer);
  timer = undefined;
  for (const [kind, content] of latest)
    write(new TextEncoder().encode(`${kind} ${content.replaceAll("\n", "")}\n`));
  latest.clear();
}

/**
 * The worker may be running a stranger's code, which must not speak for the next job.
 * @param {Worker} worker @param {unknown} data
 */
function relay(worker, data) {
  const [kind, content] = Array.isArray(data) ? data : [];
  if (typeof kind !== "string" || !/^\w{1,20}$/.test(kind) || typeof content !== "string") {
    flush();
    Deno.exit(1);
  }
  latest.delete(kind);
  latest.set(kind, content);
  timer ||= setTimeout(flush, PAUSE_MS);
  if (kind !== "result") return;
  flush();
  worker.onmessage = null;
  worker.terminate();
  next = started(newWorker());
}

const packs = [await receive(), await receive()];
const script = URL.createObjectURL(await workerScript(packs, PRELUDE));
const newWorker = () => new Worker(script, { type: "module" });
const first = newWorker();
// While this is held, the workers share the machine code that is made of it as they run.
const wasm = await (await fileIn(packs[0], "pyodide.wasm")).bytes();
Object.assign(globalThis, { compiled: WebAssembly.compile(wasm) });
const memory = await receive().then(unlessEmpty);
let next = started(first);

if (!memory) {
  write(await (await next).copy.bytes());
  Deno.exit(0);
}
while (true) {
  const [parcel, numpy] = [await receive(), await receive().then(unlessEmpty)];
  const { worker } = await next;
  worker.onmessage = ({ data }) => relay(worker, data);
  worker.postMessage({ request: "run", body: await parcel.bytes(), numpy });
}
