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

/** @param {Place} place @param {string} name @param {string} value */
export function store(place, name, value) {
  try {
    window[place].setItem(`dedale.${name}`, value);
  } catch {
    // The address still holds the maze.
  }
}
