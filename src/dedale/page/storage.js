/** The browser's storage, which a school's settings may forbid: the page works without it. */

/** @typedef {"localStorage" | "sessionStorage"} Place */

/** @param {Place} place @param {string} name */
export function fetchStored(place, name) {
  try {
    return window[place].getItem(`dedale.${name}`);
  } catch {
    return null;
  }
}

/** What follows the prefix, in each name that has it. @param {Place} place @param {string} prefix */
export function storedNames(place, prefix) {
  const start = `dedale.${prefix}`;
  try {
    const keys = Object.keys(window[place]).filter((key) => key.startsWith(start));
    return keys.map((key) => key.slice(start.length));
  } catch {
    return [];
  }
}

/** @param {Place} place @param {string} name */
export function forget(place, name) {
  if (fetchStored(place, name) !== null) window[place].removeItem(`dedale.${name}`);
}

/** Whether it was kept. @param {Place} place @param {string} name @param {string} value */
export function store(place, name, value) {
  try {
    window[place].setItem(`dedale.${name}`, value);
    return true;
  } catch {
    return false;
  }
}
