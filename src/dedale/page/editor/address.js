/** Keeps the address in step with the page, and the page with the address. */

import { boot } from "../boot.js";
import { byId, onClick, setText } from "../dom.js";
import { say } from "../language.js";
import { fromPlain } from "../maze.js";
import { openDialog } from "./dialogs.js";
import { commit, timeline } from "./history.js";
import { lesson } from "./lessons.js";
import { BadLink, decode, encode } from "./link.js";
import { notify } from "./notice.js";
import { plainSetup, setup } from "./setup.js";
import { fetchStored, store } from "./storage.js";

/** @typedef {import("../replay/clock.js").Clock} Clock */
/** @typedef {import("./link.js").Link} Link */

/** Browsers ignore an address that changes much more often than this. */
const PAUSE_MS = 100;
const MOST_STASHED_CELLS = 600_000;

/** Opens what the address holds, then follows every change. @param {Clock} clock */
export async function keepAddress(clock) {
  const reloaded = unstash(clock);
  const opened = reloaded || (await openAddress(clock));
  if (!reloaded) timeline.set({ past: [], future: [] });
  store("sessionStorage", "stash", "");

  let timer = 0;
  let changes = 0;
  function writeSoon() {
    const latest = ++changes;
    clearTimeout(timer);
    timer = setTimeout(async () => {
      const fragment = await encode(currentLink(clock));
      if (latest === changes) history.replaceState(null, "", `#${fragment}`);
    }, PAUSE_MS);
  }
  for (const signal of [setup, lesson, clock.chosenGrain, clock.speed]) signal.follow(writeSoon);
  if (!opened) clearTimeout(timer); // a link that failed stays in sight until the next edit
  addEventListener("hashchange", () => {
    changes++;
    openAddress(clock);
  });
  addEventListener("pagehide", () => stash(clock));
  onClick("share", () => share(clock));
}

/** @param {Clock} clock @returns {Link} */
function currentLink(clock) {
  return {
    ...plainSetup(),
    grain: clock.chosenGrain.value,
    speed: clock.speed.value,
    lesson: lesson.value,
  };
}

/** @param {Clock} clock @returns {Link} */
function linkWithStep(clock) {
  return { ...currentLink(clock), step: clock.bookmark() };
}

/** @param {Clock} clock @param {Link} link */
function apply(clock, { maze, searches, diagonal, order, ...link }) {
  clock.pause();
  clock.load([], 0);
  clock.chosenGrain.set(link.grain);
  clock.speed.set(link.speed);
  clock.awaitBookmark(link.step ?? 0);
  commit({ maze: fromPlain(maze), searches, diagonal, order });
  lesson.set(link.lesson);
}

/** Whether all went well. @param {Clock} clock */
async function openAddress(clock) {
  try {
    if (location.hash) apply(clock, await decode(location.hash.slice(1)));
    return true;
  } catch (error) {
    if (!(error instanceof BadLink)) throw error;
    notify(() => say(error.message, { limit: boot.limits.side }), "error");
    return false;
  }
}

/** Keeps, for a reload, what the address lacks: the step, the last edit and the undos. @param {Clock} clock */
function stash(clock) {
  let cells = 0;
  /** @param {import("./setup.js").Setup[]} setups */
  const newest = (setups) => {
    const tooMany = setups.findLastIndex(({ maze }) => {
      cells += maze.costs.length;
      return cells > MOST_STASHED_CELLS;
    });
    return setups.slice(tooMany + 1).map((one) => plainSetup(one));
  };
  const { past, future } = timeline.value;
  const kept = {
    hash: location.hash,
    link: linkWithStep(clock),
    past: newest(past),
    future: newest(future),
  };
  store("sessionStorage", "stash", JSON.stringify(kept));
}

/** Whether this is a reload, for which something was kept. @param {Clock} clock */
function unstash(clock) {
  const kept = JSON.parse(fetchStored("sessionStorage", "stash") || "null");
  if (!location.hash || kept?.hash !== location.hash) return false;
  apply(clock, kept.link);
  /** @param {import("./setup.js").PlainSetup} plain */
  const revive = (plain) => ({ ...plain, maze: fromPlain(plain.maze) });
  timeline.set({ past: kept.past.map(revive), future: kept.future.map(revive) });
  return true;
}

/** @param {Clock} clock */
async function share(clock) {
  clock.pause();
  const field = byId("share-link", HTMLInputElement);
  field.value = new URL(`#${await encode(linkWithStep(clock))}`, location.href).href;
  openDialog("share-dialog");
  field.select();
  // A page served to a class over plain HTTP has no clipboard.
  const copied = await navigator.clipboard?.writeText(field.value).then(
    () => true,
    () => false,
  );
  const local = ["localhost", "127.0.0.1", "[::1]"].includes(location.hostname);
  setText(
    byId("share-status"),
    `${say(copied ? "share.copied" : "share.copy")} ${local ? say("share.local") : ""}`,
  );
}
