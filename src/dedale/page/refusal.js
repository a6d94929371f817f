/** The ways in which a request to the engine fails. */

import { boot } from "./boot.js";

/** The engine understood and said no. */
export class Refusal extends Error {
  /** @param {Record<string, string>} translations @param {boolean} asksDirection of a graph */
  constructor(translations, asksDirection = false) {
    super(translations.en);
    this.asksDirection = asksDirection;
    this.translations = translations;
  }
}

/** The server did not answer. */
export class Unreachable extends Error {}

/** @param {string} key of a sentence with no blanks */
export function refusal(key) {
  const entries = Object.entries(boot.catalogues).map(([name, words]) => [name, words[key]]);
  return new Refusal(Object.fromEntries(entries));
}
