/** Whether work could be lost: it is in no file, and the browser has not promised to keep it. */

import { computed, signal } from "@preact/signals-core";
import { fingerprintOf, isOwnWork } from "../formats/contents.js";
import { fetchStored } from "../storage.js";
import { allDrafts } from "./drafts.js";

/** Its number goes up when its form changes. */
export const FILED = "filed 1";

/** The fingerprints of the drafts that are in a file. */
export const filed = signal(storedFingerprints());
/** What came of the last backup that was opened. */
export const restored = signal({
  name: "",
  account: "",
  drafts: /** @type {typeof allDrafts.value} */ ([]),
});
/** Null until the browser has been asked. */
export const isPersistent = signal(/** @type {boolean | null} */ (null));

export const isAtRisk = computed(
  () =>
    isPersistent.value === false &&
    allDrafts.value.some((kept) => isOwnWork(kept) && !filed.value.includes(fingerprintOf(kept))),
);

export function storedFingerprints() {
  return fetchStored("localStorage", FILED)?.split(" ") ?? [];
}
