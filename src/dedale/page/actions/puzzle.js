/** Chooses a puzzle, sets it, and plays its moves by hand. */

import { computed, effect } from "@preact/signals-core";
import { positionAfter } from "../engine.js";
import { language } from "../language.js";
import { board, given } from "../state/boards.js";
import { played, puzzle } from "../state/puzzle.js";
import { searches } from "../state/run.js";
import { position } from "../state/tree.js";
import { edit } from "./boards.js";
import { Latest } from "./latest.js";
import { restart } from "./viewing.js";

const SHUFFLING_MOVES = 14;
const positions = new Latest();
/** The settings that each puzzle had when it was left. @type {Map<string, string>} */
const left = new Map();

const text = computed(() => (given.value.kind === "puzzle" ? given.value.puzzle : ""));

/** @param {string} name */
export function choosePuzzle(name) {
  if (!board.value.example) left.set(puzzle.value?.name ?? "", text.value);
  edit({ puzzle: left.get(name) ?? name, pruning: true });
  restart();
}

/** @param {string} setting @param {string} value */
export function setPuzzle(setting, value) {
  if (!puzzle.value) return;
  const values = Object.values({ ...puzzle.value.settings, [setting]: value.replaceAll(":", " ") });
  edit({ puzzle: [puzzle.value.name, ...values].join(":") });
}

/** The gap wanders from the goal, so that the tiles can be solved, and soon enough to be watched. */
export function shuffleTiles() {
  const tiles = [..."123456780"];
  let [gap, before] = [8, -1];
  for (let move = 0; move < SHUFFLING_MOVES; move++) {
    const beside = [gap - 3, gap + 3, gap % 3 ? gap - 1 : -1, gap % 3 < 2 ? gap + 1 : -1];
    const places = beside.filter((place) => place in tiles && place !== before);
    [before, gap] = [gap, places[Math.floor(Math.random() * places.length)]];
    [tiles[before], tiles[gap]] = [tiles[gap], tiles[before]];
  }
  setPuzzle("tiles", tiles.join(""));
  restart();
}

/** @param {number} place among the moves that are offered */
export function playMove(place) {
  if (!positions.isBusy.value) played.value = [...played.value, place];
}

export function keepPuzzle() {
  text.subscribe(() => {
    played.value = [];
  });
  effect(() => {
    if (!puzzle.value?.hasStates) {
      position.value = null;
      return positions.cancel();
    }
    const question = {
      puzzle: text.value,
      pruning: true,
      language: language.value,
      played: played.value,
    };
    /** @param {import("../state/tree.js").Position | null} answer */
    const show = (answer) => {
      position.value = answer;
    };
    // A setting that is refused is explained with the run.
    positions.ask(
      (signal) => positionAfter(question, signal),
      show,
      () => show(null),
    );
  });
  // Counting the misplaced tiles means nothing elsewhere.
  effect(() => {
    if (puzzle.value?.name === "tiles" || !searches.value.includes("misplaced")) return;
    searches.value = [...new Set(searches.value.map((name) => name.replace("misplaced", "astar")))];
  });
}
