/**
 * One Python, confined: a worker inside a sandboxed frame. The frame has no origin, and so none of
 * the site's storage; and its policy, which the worker inherits, allows no request of any kind.
 */

import { boot } from "../boot.js";
import { make } from "../dom.js";

/** The latest message of each kind, the very latest last. @typedef {Map<string, string | ArrayBuffer | Blob>} Messages */
/** @typedef {{messages: Messages, failure: string | null}} End */

const MAX_KINDS = 20;

export class Interpreter {
  isAlive = true;
  #frame;
  #port;
  /** Ends the request that is under way. @type {(failure: string) => void} */
  #fail = () => {};

  /** @param {Blob} script the worker's */
  constructor(script) {
    const { frame, hash } = boot.python;
    const policy = `default-src 'none'; script-src ${hash} 'wasm-unsafe-eval'; worker-src blob:`;
    const { port1, port2 } = new MessageChannel();
    this.#port = port1;
    this.#frame = make("iframe", { hidden: true, title: "Python" });
    this.#frame.setAttribute("sandbox", "allow-scripts");
    this.#frame.srcdoc = `<meta http-equiv="Content-Security-Policy" content="${policy}"><script>${frame}</script>`;
    this.#frame.onload = () => this.#frame.contentWindow?.postMessage(script, "*", [port2]);
    document.body.append(this.#frame);
  }

  /**
   * One at a time. It is stopped if it says nothing for too long.
   * @param {object} request see worker.js
   * @param {(kind: string) => number} patience in seconds, after a message of that kind
   * @returns {Promise<End>}
   */
  ask(request, patience) {
    /** @type {Messages} */
    const messages = new Map();
    if (!this.isAlive) return Promise.resolve({ messages, failure: "fault.interpreter" });
    let timer = 0;
    /** @param {string} kind */
    const wait = (kind) => {
      clearTimeout(timer);
      timer = setTimeout(() => this.stop("fault.timeout"), 1000 * patience(kind));
    };
    return new Promise((resolve) => {
      /** @param {string | null} failure */
      const end = (failure) => {
        clearTimeout(timer);
        this.#fail = () => {};
        resolve({ messages, failure });
      };
      this.#fail = end;
      this.#port.onmessage = ({ data }) => {
        for (const [kind, content] of data) {
          if (kind === "died" || messages.size > MAX_KINDS) return this.stop();
          messages.delete(kind);
          messages.set(kind, content);
          wait(kind);
        }
        if (messages.has("result")) end(null);
      };
      wait("");
      this.#port.postMessage(request);
    });
  }

  /** @param {string} failure the key of the sentence that says why */
  stop(failure = "fault.interpreter") {
    this.isAlive = false;
    this.#port.close();
    this.#frame.remove();
    this.#fail(failure);
  }
}
