/** Fills the catalogues' templates by the rules of language/sentence.py. */

import { signal } from "@preact/signals-core";
import { boot } from "./boot.js";

/** @typedef {string | number | string[]} Value */
/** @typedef {{key: string, values?: Record<string, Value>}} Sentence */

const BLANK = /\{(\w+)(?:\|([^|}]*)\|([^|}]*))?\}/g;
const IN_FULL = new Intl.NumberFormat("en", { maximumSignificantDigits: 15, useGrouping: false });

export const language = signal(
  boot.language ?? (navigator.language.toLowerCase().startsWith("fr") ? "fr" : "en"),
);

/** A catalogue's section for that kind of world comes first: a graph's speaks of vertices, not cells. A puzzle borrows from it. */
export const worldKind = signal("grid");

/** @param {string} key @param {Record<string, Value>} [values] @returns {string} */
export function say(key, values = {}) {
  const templates = boot.catalogues[language.value];
  const ofGraph = worldKind.value === "puzzle" ? templates[`graph.${key}`] : undefined;
  const template = templates[`${worldKind.value}.${key}`] ?? ofGraph ?? templates[key];
  if (template === undefined) throw new Error(`no sentence ${key}`);
  return template.replace(BLANK, (_, name, singular, plural) => {
    const value = values[name];
    if (value === undefined) throw new Error(`no ${name} for ${key}`);
    if (singular === undefined) return formatValue(value);
    const count = Array.isArray(value) ? value.length : Number(value);
    return (language.value === "fr" ? count < 2 : count === 1) ? singular : plural;
  });
}

/** @param {string} key */
export function hasSentence(key) {
  return key in boot.catalogues.en;
}

/** @param {Sentence[]} sentences */
export function sayAll(sentences) {
  return sentences.map(({ key, values }) => say(key, values)).join(" ");
}

/** Sentences that the engine wrote in each language. @param {Record<string, string>[]} sentences */
export function translated(...sentences) {
  return sentences.map((sentence) => sentence[language.value]).join(" ");
}

/** @param {Value} value @returns {string} */
export function formatValue(value) {
  if (typeof value === "string") return value;
  if (typeof value === "number") {
    // A graph's numbers are sums of decimals, so they are written in full.
    const isInFull = worldKind.value === "graph";
    const text = isInFull ? IN_FULL.format(value) : String(Number(value.toFixed(2)));
    const [whole, decimals] = text.split(".");
    const [group, point] = language.value === "fr" ? ["\u00a0", ","] : [",", "."];
    const digits = Math.abs(value) < 10000 ? whole : whole.replace(/\B(?=(\d{3})+$)/g, group);
    return decimals ? digits + point + decimals : digits;
  }
  const tail = value.at(-1) ?? "";
  return value.length > 1 ? say("word.and", { head: value.slice(0, -1).join(", "), tail }) : tail;
}
