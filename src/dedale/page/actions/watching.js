/** Follows a learner's file: runs it again when it is saved, and learns what it can be given. */

import { boot } from "../boot.js";
import { askAbilities, fileVersion } from "../engine.js";
import { clock, placeAt } from "../state/clock.js";
import { answer, choice, NO_CHOICE, reruns } from "../state/run.js";
import { abilities } from "../state/tools.js";
import { unfoldedNodes } from "../state/tree.js";
import { fetchStored, store } from "../storage.js";
import { Latest } from "./latest.js";

const PAUSE_MS = 400;
/** Its number goes up when its form changes. */
const STORED = `choice 1 ${boot.watching?.file}`;
const GIVEN = JSON.stringify(boot.watching?.choice);

const asking = new Latest();

/** Of a program's search, world, frontier or tree. The browser remembers it for a watched file. @param {string} part @param {string | null} key */
export function choose(part, key) {
  clock.pause();
  if (!clock.finished) clock.place.value = placeAt(0); // a step of one reading means nothing in another
  choice.value = { ...choice.value, [part]: key };
  unfoldedNodes.value = [];
  if (!boot.watching) return;
  store("localStorage", STORED, JSON.stringify(choice.value));
  store("sessionStorage", STORED, GIVEN);
}

/** The command line's comes first, unless the learner has since chosen in this tab. */
export function restoreChoice() {
  const kept = JSON.parse(fetchStored("localStorage", STORED) ?? "{}");
  const given = fetchStored("sessionStorage", STORED) === GIVEN ? {} : boot.watching?.choice;
  const parts = Object.entries(given ?? {}).filter(([, key]) => key !== null);
  choice.value = { ...NO_CHOICE, ...kept, ...Object.fromEntries(parts) };
}

export async function followFile() {
  // The question is slow, so it comes after the first run of each save.
  let askedAfter = -1;
  answer.subscribe((last) => {
    if (!last || askedAfter === reruns.value) return;
    askedAfter = reruns.value;
    asking.ask(
      askAbilities,
      (found) => {
        abilities.value = found;
      },
      () => {
        askedAfter = -1;
      },
    );
  });
  for (let known = null; ; await new Promise((done) => setTimeout(done, PAUSE_MS))) {
    const version = await fileVersion().catch(() => "gone");
    if (known !== null && version !== known) reruns.value++;
    known = version;
  }
}
