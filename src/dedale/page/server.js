/** Asks the Python server, and notices when it goes away and comes back. */

import { signal } from "@preact/signals-core";
import { Refusal, Unreachable } from "./refusal.js";

const RETRY_MS = 1000;

/** False from a request that got no answer until the server answers again. */
export const reachable = signal(true);

/** @param {string} job @param {string | Blob} body @param {AbortSignal} [signal] */
export async function askServer(job, body, signal) {
  try {
    const response = await fetch(`api/${job}`, { method: "POST", body, signal });
    reachable.value = true;
    if (response.ok) return await response.arrayBuffer();
    const { error, asksDirection } = await response.json();
    throw new Refusal(error, asksDirection);
  } catch (error) {
    if (error instanceof Refusal) throw error;
    if (reachable.value && !signal?.aborted) awaitReturn();
    throw new Unreachable();
  }
}

async function awaitReturn() {
  reachable.value = false;
  while (!reachable.value) {
    await new Promise((done) => setTimeout(done, RETRY_MS));
    const answer = await fetch(".", { method: "HEAD" }).catch(() => null);
    if (answer?.ok) reachable.value = true;
  }
}
