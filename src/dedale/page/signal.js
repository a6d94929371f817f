/** A value that tells its listeners when it changes. */

/** @template T */
export class Signal {
  /** @type {((value: T) => void)[]} */
  #listeners = [];

  /** @param {T} value */
  constructor(value) {
    this.value = value;
  }

  /** @param {T} value */
  set(value) {
    this.value = value;
    for (const listener of this.#listeners) listener(value);
  }

  /** Calls the listener now, then after each change. @param {(value: T) => void} listener */
  follow(listener) {
    this.#listeners.push(listener);
    listener(this.value);
  }
}
