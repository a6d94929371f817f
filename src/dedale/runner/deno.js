/**
 * Under Deno, stands between a command and page/python/worker.js, as frame.js does for the page.
 * It reads what confined.py sends, gives each job to a new worker, and writes each of the worker's
 * messages as a line.
 */

import { fileIn, workerScript } from "../page/python/packs.js";

const MAX_BYTES = 700 * 2 ** 20;
const PAUSE_MS = 50;
// With these gone, Pyodide takes the worker for a browser's, and it can store and print nothing.
const PRELUDE = `
  for (const name of ["Deno", "process", "Buffer", "Worker", "caches", "CacheStorage", "Cache"])
    delete globalThis[name];
  globalThis.console = { log() {}, warn() {}, error() {} };
`;

/** The command keeps its end of the pipe open. However it dies, this process does not outlive it. */
async function read(size) {
  const bytes = new Uint8Array(size);
  for (let at = 0; at < size; ) at += (await Deno.stdin.read(bytes.subarray(at))) ?? Deno.exit(1);
  return bytes;
}

/** The next part that is sent, or null if it is empty. */
async function receive() {
  const size = new DataView((await read(4)).buffer).getUint32(0);
  return size ? new Blob([await read(size)]) : null;
}

function write(bytes) {
  for (let at = 0; at < bytes.length; ) at += Deno.stdout.writeSync(bytes.subarray(at));
}

/** With no memory to start from, the worker imports everything, and gives a copy of its own. */
async function started(worker, memory) {
  worker.postMessage({ request: "start", packs, memory, maxBytes: MAX_BYTES, rehearses: !memory });
  const { data } = await new Promise((done) => {
    worker.onmessage = done;
  });
  if (!Array.isArray(data)) throw new Error(data);
  return { worker, copy: data[1] };
}

/** A check sends thousands of messages. Only the latest of each kind matters, the very latest last. */
const latest = new Map();
let timer = 0;

function flush() {
  clearTimeout(timer);
  timer = 0;
  for (const [kind, content] of latest)
    write(new TextEncoder().encode(`${kind} ${content.replaceAll("\n", "")}\n`));
  latest.clear();
}

/** The worker may be running a stranger's code, which must not speak for the next job. */
function relay({ data, target: worker }) {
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
  next = started(newWorker(), memory);
}

const packs = [await receive(), await receive()];
const script = URL.createObjectURL(await workerScript(packs, PRELUDE));
const newWorker = () => new Worker(script, { type: "module" });
const first = newWorker();
// While this is held, the workers share the machine code that is made of it as they run.
globalThis.compiled = WebAssembly.compile(await (await fileIn(packs[0], "pyodide.wasm")).bytes());
const memory = await receive();
let next = started(first, memory);

if (!memory) {
  write(await (await next).copy.bytes());
  Deno.exit(0);
}
while (true) {
  const [parcel, numpy] = [await receive(), await receive()];
  const { worker } = await next;
  worker.onmessage = relay;
  worker.postMessage({ request: "run", body: await parcel.bytes(), numpy });
}
