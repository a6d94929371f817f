/** The Python that runs our own code, and never a learner's: browser/host.py. */

import { Refusal, refusal } from "../refusal.js";
import { loadPython, progress } from "./files.js";
import { Interpreter } from "./interpreter.js";

/** @typedef {{job?: string, progress: [number, number], body: ArrayBuffer}} Reply */

const MAX_BYTES = 2 * 2 ** 30;
const MAX_SECONDS = 180;

/** @type {ReturnType<typeof launch> | null} */
let launched = null;
/** The request that the next one waits for. @type {Promise<unknown>} */
let turn = Promise.resolve();

async function launch() {
  try {
    const { script, packs } = await loadPython();
    const interpreter = new Interpreter(script);
    const request = { request: "start", packs, memory: null, maxBytes: MAX_BYTES };
    const { messages } = await interpreter.ask(request, () => MAX_SECONDS);
    if (!messages.has("result")) throw refusal("python.cannot_start");
    askHost("warm up", "").catch(() => {}); // the job after it will say what is wrong
    return { interpreter, script, packs, memory: messages.get("result") };
  } catch (error) {
    launched = null;
    throw error instanceof Refusal ? error : refusal("python.not_loaded");
  } finally {
    progress.value = null;
  }
}

/** Starts it, unless that is done. */
export async function started() {
  launched ??= launch();
  return launched;
}

/** @param {string} name @param {BlobPart} content @param {AbortSignal} [signal] @returns {Promise<Reply>} */
export function askHost(name, content, signal) {
  const reply = turn.then(async () => {
    const { interpreter } = await started();
    const body = await new Blob([content]).arrayBuffer();
    signal?.throwIfAborted();
    const { messages } = await interpreter.ask(
      { request: "answer", name, body },
      () => MAX_SECONDS,
    );
    const result = messages.get("result");
    if (result instanceof ArrayBuffer) return replyIn(result);
    launched = null;
    throw refusal("python.failed");
  });
  turn = reply.catch(() => {});
  return reply;
}

/** @param {ArrayBuffer} bytes a line of JSON, then the body */
function replyIn(bytes) {
  const end = new Uint8Array(bytes).indexOf(10);
  const head = JSON.parse(new TextDecoder().decode(bytes.slice(0, end)));
  if (head.error) throw new Refusal(head.error, head.asksDirection);
  return { ...head, body: bytes.slice(end + 1) };
}
