/** Loads the files of Python and of the editor, as site/assets.py writes them. */

import { signal } from "@preact/signals-core";
import { boot } from "../boot.js";
import { make } from "../dom.js";
import { refusal } from "../refusal.js";
import { workerScript } from "./packs.js";

/** From 0 to 1, while Python is on its way; null before and after. */
export const progress = signal(/** @type {number | null} */ (null));
/** Of the wait, the share that the download is taken for. Starting Python takes the rest. */
const DOWNLOAD = 0.85;

/** A part of Python leaves its content on its own element. @param {string} src @returns {Promise<string>} */
export function loadScript(src) {
  return new Promise((done, fail) => {
    const script = make("script", { src, onerror: fail });
    script.onload = () => done(/** @type {any} */ (script).content);
    document.head.append(script);
    script.remove();
  });
}

/** @returns {Promise<{script: Blob, packs: Blob[]}>} */
export async function loadPython() {
  const packs = await loadPacks(boot.python.packs);
  return { script: await workerScript(packs), packs };
}

/** @type {Blob | undefined} */
let numpy;

export async function loadNumpy() {
  try {
    numpy ??= (await loadPacks([boot.python.numpy]))[0];
    return numpy;
  } catch {
    throw refusal("python.no_numpy");
  } finally {
    progress.value = null;
  }
}

/** @param {string[][]} addresses of each pack's parts */
function loadPacks(addresses) {
  const share = DOWNLOAD / addresses.flat().length;
  progress.value = 0;

  /** @param {string} address */
  async function loadPart(address) {
    const bytes = fromBase64(await loadScript(address));
    if (progress.value !== null) progress.value += share;
    return bytes;
  }

  /** Each part is inflated while the next ones are still arriving. @param {string[]} parts */
  function loadPack(parts) {
    const arriving = parts.map(loadPart);
    for (const part of arriving) part.catch(() => {}); // the stream fails in its turn
    const stream = new ReadableStream({
      async pull(controller) {
        if (arriving.length) controller.enqueue(await arriving.shift());
        else controller.close();
      },
    });
    return new Response(stream.pipeThrough(new DecompressionStream("gzip"))).blob();
  }

  return Promise.all(addresses.map(loadPack));
}

/** @param {string} text @returns {Uint8Array<ArrayBuffer>} */
export function fromBase64(text) {
  const { fromBase64: natively } = /** @type {any} */ (Uint8Array); // far faster, but recent
  if (natively) return natively(text);
  const letters = atob(text);
  const bytes = new Uint8Array(letters.length);
  for (let at = 0; at < bytes.length; at++) bytes[at] = letters.charCodeAt(at);
  return bytes;
}
