/** Compares plain data by what it holds. */

/** @param {unknown} one @param {unknown} other */
export function areSame(one, other) {
  return JSON.stringify(one) === JSON.stringify(other);
}
