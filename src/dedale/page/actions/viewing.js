/** Chooses what is looked at: the searches, and where their replay stands. */

import { boot } from "../boot.js";
import { NONE } from "../maze.js";
import { given } from "../state/boards.js";
import { clock, placeAt } from "../state/clock.js";
import { puzzle } from "../state/puzzle.js";
import { restarts, searches } from "../state/run.js";
import { chosenPicture, linesFrom, unfoldedNodes } from "../state/tree.js";

const MAX_COMPARED = 6;

/** The search that was last on show by itself. */
let alone = "";

/** The last result goes at once, and the next one opens at that place. */
export function restart(place = placeAt(0)) {
  clock.pause();
  clock.place.value = place;
  clock.load([]);
  linesFrom.value = 0;
  unfoldedNodes.value = [];
  restarts.value++;
}

/** @param {import("../state/run.js").Viewing} viewing */
export function view({ searches: names, stepSize, speed, step = 0, picture }) {
  chosenPicture.value = picture ?? null;
  restart(placeAt(step, stepSize === "line" ? "line" : "cell"));
  searches.value = names;
  clock.chosenStepSize.value = stepSize;
  clock.speed.value = speed;
  if (names.length > 1) clock.held.value = false;
}

/** @param {string[]} names */
export function chooseSearches(names) {
  // At the end one is comparing results. Midway, a step of one search means nothing in another.
  const isAtEnd = clock.finished || clock.place.value.step === Infinity;
  const wasPlaying = clock.playing.value;
  restart(placeAt(isAtEnd ? Infinity : 0));
  if (searches.value.length === 1) [alone] = searches.value;
  searches.value = boot.searches.filter((search) => names.includes(search));
  if (names.length > 1) clock.held.value = false;
  if (wasPlaying) clock.play();
}

/** While searches are compared, each is a switch. @param {string} search */
export function pressSearch(search) {
  if (searches.value.length === 1) return chooseSearches([search]);
  const others = searches.value.filter((other) => other !== search);
  const wanted = searches.value.includes(search) ? others : [...others, search];
  chooseSearches(wanted.slice(-MAX_COMPARED));
}

export function toggleComparison() {
  const kept = searches.value.includes(alone) ? alone : searches.value[0];
  const rivals = puzzle.value?.name === "tiles" ? ["bfs", "astar", "misplaced"] : [rivalOf(kept)];
  chooseSearches(searches.value.length > 1 ? [kept] : [kept, ...rivals]);
}

/** A search that can run here, and is worth comparing with it. @param {string} search */
function rivalOf(search) {
  const drawing = given.value;
  if (search !== "bfs") return "bfs";
  if (drawing.kind === "puzzle") return "dfs";
  if (drawing.kind === "graph") return drawing.graph.weighted ? "dijkstra" : "dfs";
  return drawing.maze.goal === NONE ? "dfs" : "astar";
}
