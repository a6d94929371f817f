/** All work that takes time goes through here, so a late answer is discarded and nothing pending is missed. */

import { batch, effect, signal, untracked } from "@preact/signals-core";

/** How many answers the page is waiting for. At 0, it shows all that it is going to. */
export const pending = signal(0);

/** One kind of question, of which only the latest is wanted. */
export class Latest {
  isBusy = signal(false);
  #controller = new AbortController();

  /**
   * @template T
   * @param {(signal: AbortSignal) => Promise<T>} question
   * @param {(answer: T) => void} use
   * @param {(error: unknown) => void} [fail]
   */
  async ask(question, use, fail = rethrow) {
    this.#controller.abort();
    this.#controller = new AbortController();
    const { signal } = this.#controller;
    this.#setBusy(true);
    const finish = await untracked(() => question(signal)).then(
      (answer) => () => use(answer),
      (error) => () => fail(error),
    );
    if (signal.aborted) return;
    batch(() => {
      this.#setBusy(false);
      finish();
    });
  }

  cancel() {
    this.#controller.abort();
    this.#setBusy(false);
  }

  /** @param {boolean} isBusy */
  #setBusy(isBusy) {
    pending.value = pending.peek() + Number(isBusy) - Number(this.isBusy.peek());
    this.isBusy.value = isBusy;
  }
}

/** @param {unknown} error */
function rethrow(error) {
  throw error;
}

/** Acts each time that what `read` reads has changed, but not at first. @param {() => unknown} read @param {() => void} act */
export function whenChanged(read, act) {
  let isFirst = true;
  effect(() => {
    read();
    if (!isFirst) untracked(act);
    isFirst = false;
  });
}
