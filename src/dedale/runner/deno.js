/**
 * Under Deno, stands between a command and page/python/worker.js, as frame.js does for the page.
 * It reads what confined.py sends, and writes each of the worker's messages as a line.
 */

const MAX_BYTES = 700 * 2 ** 20;
// Without these, Pyodide takes this for a browser's worker, and Python can store nothing.
const PRELUDE = `
  for (const name of ["Deno", "process", "Buffer", "Worker", "caches", "CacheStorage", "Cache"])
    delete globalThis[name];
  console.log = console.error = console.warn = () => {};
`;

/** @param {number} size */
function read(size) {
  const bytes = new Uint8Array(size);
  for (let at = 0; at < size; ) at += Deno.stdin.readSync(bytes.subarray(at)) ?? Deno.exit(1);
  return bytes;
}

/** The next part that was sent, or null if it is empty. */
function receive() {
  const size = new DataView(read(4).buffer).getUint32(0);
  return size ? new Blob([read(size)]) : null;
}

/** @param {Uint8Array} bytes */
function write(bytes) {
  for (let at = 0; at < bytes.length; ) at += Deno.stdout.writeSync(bytes.subarray(at));
}

/** @param {MessageEvent} event */
function relay({ data }) {
  if (!Array.isArray(data)) Deno.exit(1);
  const [kind, line] = data;
  write(new TextEncoder().encode(`${kind} ${line}`));
}

const script = new Blob([PRELUDE, receive()], { type: "text/javascript" });
const worker = new Worker(URL.createObjectURL(script), { type: "module" });
const [packs, memory] = [[receive(), receive()], receive()];
worker.postMessage({ request: "start", packs, memory, maxBytes: MAX_BYTES });
const { data: started } = await new Promise((done) => {
  worker.onmessage = done;
});
if (!Array.isArray(started)) throw new Error(started);

if (!memory) {
  write(await started[1].bytes()); // the copy from which the others will start
  Deno.exit(0);
}
worker.onmessage = relay;
worker.postMessage({ request: "run", body: await receive().bytes(), numpy: receive() });

// The command keeps its end of this pipe open. However it dies, this process does not outlive it.
await Deno.stdin.read(new Uint8Array(1));
Deno.exit(1);
