/** Keeps the address and the browser's history in step with the page, and the page with them. */

import { action, batch, computed, effect } from "@preact/signals-core";
import { boot } from "../boot.js";
import { drawingOf } from "../drawing.js";
import { BadLink, decode, encode } from "../formats/link.js";
import { say } from "../language.js";
import { board } from "../state/boards.js";
import { clock } from "../state/clock.js";
import { oursNamed, starterOfOurs } from "../state/exercises.js";
import { draftForShared, link } from "../state/links.js";
import { draftId, space } from "../state/place.js";
import { isOnOwnData, wantsOwnData } from "../state/run.js";
import { goBack, showAddressed } from "./boards.js";
import { openExercise, openReceived } from "./exercises.js";
import { turnGame } from "./game.js";
import { Latest } from "./latest.js";
import { openLesson } from "./lessons.js";
import { dismiss, notify } from "./notice.js";
import { goTo } from "./places.js";
import { view } from "./viewing.js";

/** What an entry of the history holds beside its address. @typedef {{space: typeof space.value, draftId: string, example: typeof board.value.example}} Entry */

/** The address waits for a lull. Safari refuses one that changes too often, and is asked again later. */
const [PAUSE_MS, PAUSE_AFTER_REFUSAL_MS] = [50, 2000];

const [reading, writing] = [new Latest(), new Latest()];
const place = computed(() => (space.value === "code" ? `code ${draftId.value}` : space.value));
/** A link holds a board for the program, so the own data of a watched file has none. */
const content = computed(() =>
  boot.watching && isOnOwnData.value ? "" : JSON.stringify(link.value),
);
/** The place and the example that the history's current entry stands for. */
let entryPlace = "";
let entryExample = board.value.example;
/** A link that failed stays in sight for as long as the page shows this. @type {string | null} */
let failedAt = null;

/** @param {boolean} isRestored whether the tab already holds all that its address does, and more */
export async function keepAddress(isRestored) {
  const kept = history.state;
  if (isRestored) batch(() => showExampleOf(kept));
  else if (location.hash || kept) await readAddress(kept, true);
  markEntry();
  effect(() => {
    if (reading.isBusy.value) return;
    if (place.value !== entryPlace) history.pushState(null, "");
    if (place.value !== entryPlace || board.value.example !== entryExample) markEntry();
    if (clock.playing.value || content.value === failedAt) writing.cancel();
    else write(PAUSE_MS);
  });
  addEventListener("popstate", action(returnTo));
}

function markEntry() {
  [entryPlace, entryExample] = [place.value, board.value.example];
  history.replaceState({ space: space.value, draftId: draftId.value, example: entryExample }, "");
}

/** @param {number} pause */
function write(pause) {
  /** @param {AbortSignal} signal */
  async function replace(signal) {
    await new Promise((done) => setTimeout(done, pause));
    signal.throwIfAborted();
    const address = content.value ? `#${await encode(link.value)}` : location.pathname;
    signal.throwIfAborted();
    history.replaceState(history.state, "", address);
    failedAt = null;
  }
  writing.ask(
    replace,
    () => dismiss("link"),
    () => write(PAUSE_AFTER_REFUSAL_MS),
  );
}

/** An entry's address may be older than the drawing, so only its place is taken. @param {PopStateEvent} event */
function returnTo({ state }) {
  writing.cancel();
  if (!state) return readAddress(null, false);
  reading.cancel();
  goTo(state.space, state.draftId);
  clock.held.value = false;
  entryPlace = place.value;
  showExampleOf(state);
  write(PAUSE_MS);
}

/** @param {Entry} kept */
function showExampleOf({ example }) {
  if (example) showAddressed(example.drawing);
  else if (board.value.example) goBack();
}

/** @param {Entry | null} kept @param {boolean} isArrival whether the page opens on it */
function readAddress(kept, isArrival) {
  return reading.ask(
    async () => (location.hash ? decode(location.hash.slice(1)) : null),
    (read) => {
      if (read) follow(read, isArrival);
      if (kept && !boot.watching) goTo(kept.space, kept.draftId);
      markEntry();
    },
    (error) => {
      if (!(error instanceof BadLink)) throw error;
      markEntry();
      failedAt = content.value;
      notify(() => say(error.message, { limit: boot.limits.side }), "link");
    },
  );
}

/** Code that comes in a link is only put in the editor. @param {Awaited<ReturnType<typeof decode>>} read @param {boolean} isArrival */
function follow(read, isArrival) {
  const ours = "exercise" in read && oursNamed(read.exercise);
  if ("exercise" in read) return ours && !boot.watching && openExercise(starterOfOurs(ours));
  if (!read.work || boot.watching) goTo("explore");
  else (read.work.code ? openReceived : openExercise)(draftForShared(read.work));
  if (!("searches" in read) || (read.work && !read.work.code)) return; // an exercise to do opens on its own board
  wantsOwnData.value = false;
  showAddressed(drawingOf(read), isArrival);
  view(read);
  openLesson(read.lesson);
  if (read.predict || clock.held.value) turnGame(Boolean(read.predict));
}
