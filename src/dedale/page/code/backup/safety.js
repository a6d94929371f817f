/** Knows whether work could be lost: it is in no file, and the browser has not promised to keep it. */

import { fetchStored, store } from "../../editor/storage.js";
import { Signal } from "../../signal.js";
import { allDrafts } from "../drafts.js";
import { digest } from "../links.js";
import { contentOf, isOwnWork } from "./contents.js";

/** @typedef {import("../drafts.js").Draft} Draft */

/** The fingerprints of the drafts that are in a file. Its number goes up when its form changes. */
const STORED = "filed 1";

/** Set whenever the answer of `isAtRisk` may have changed, other than by an edit. */
export const safetyChanged = new Signal(undefined);
/** Null until the browser has said. @type {boolean | null} */
let isPersistent = null;
let hasAsked = false;
/** The same fingerprints, for a browser that stores nothing. @type {string[]} */
let filedInThisTab = [];

/** @param {Draft} draft */
function fingerprintOf(draft) {
  return digest(`${draft.passed} ${contentOf(draft)}`);
}

function filed() {
  const stored = fetchStored("localStorage", STORED)?.split(" ") ?? [];
  return new Set([...stored, ...filedInThisTab]);
}

/** Notes that a file holds these, as they now are. @param {Draft[]} drafts */
export function markFiled(drafts) {
  const known = new Set([...filed(), ...drafts.map(fingerprintOf)]);
  const current = allDrafts().map(fingerprintOf);
  filedInThisTab = current.filter((fingerprint) => known.has(fingerprint));
  store("localStorage", STORED, filedInThisTab.join(" "));
  safetyChanged.set(undefined);
}

export function isAtRisk() {
  if (isPersistent !== false) return false;
  const known = filed();
  return allDrafts().some((draft) => isOwnWork(draft) && !known.has(fingerprintOf(draft)));
}

/** Firefox puts the question to the person, so it waits until they have made something. */
export async function askToPersist() {
  if (hasAsked || !allDrafts().some(isOwnWork)) return;
  hasAsked = true;
  // A page that is served over plain HTTP has no `navigator.storage`.
  setPersistent(await navigator.storage?.persisted?.().catch(() => false));
  if (!isPersistent) setPersistent(await navigator.storage?.persist?.().catch(() => false));
}

/** @param {boolean | undefined} answer */
function setPersistent(answer) {
  isPersistent = Boolean(answer);
  safetyChanged.set(undefined);
}
