/** The player: the boards and the panels, kept in step with the clock. */

import { stage } from "../board/stage.js";
import { boot } from "../boot.js";
import { byId, eachFrame, on, setText } from "../dom.js";
import { hasSentence, say, translated } from "../language.js";
import { NONE } from "../maze.js";
import { showCalls } from "../panels/calls.js";
import { showCode, showLitLine } from "../panels/code.js";
import { raceStory, showTable } from "../panels/comparison.js";
import { showCounters } from "../panels/counters.js";
import { showError } from "../panels/error.js";
import { showFrontier, showFrontiers } from "../panels/frontier.js";
import { showLegend } from "../panels/legend.js";
import { showPointed } from "../panels/pointed.js";
import { showPrints } from "../panels/prints.js";
import { showReading } from "../panels/reading.js";
import { longestSentence, showSentence, story } from "../panels/sentence.js";
import { showTabs } from "../panels/tabs.js";
import { showTransport } from "../panels/transport.js";
import { forgetTurns, showTurns, showVisits } from "../panels/turns.js";
import { showArguments } from "../panels/underWay.js";
import { showVariables } from "../panels/variables.js";
import { showZoom } from "../panels/zoom.js";
import { Cursor } from "../replay/cursor.js";
import { hasError } from "../replay/observed.js";
import { hasLinesAt, hasSteps } from "../replay/trace.js";
import { clock } from "../state/clock.js";
import { isCovered } from "../state/game.js";
import { space } from "../state/place.js";
import "../panels/markdown.js";
import "./appearance.js";
import { followScreenSize } from "./compact.js";
import { shareOutScreen } from "./present.js";
import { startPictures } from "./tree/pictures.js";

/** The key of a sentence, which is read as a signal. @typedef {{readonly value: string}} Key */

/**
 * Pointing and drawing leave the panels alone: laying them out would delay the next result.
 * @param {Key} hint under the board @param {Key} idle while there is no trace
 */
export function startPlayer(hint, idle) {
  if (space.value !== "code" && stage.searches.value.includes("program")) {
    document.body.classList.add("watching");
    byId("transport").before(byId("frontier-panel")); // the code and the variables fill the side
  }
  followScreenSize();
  startPictures();
  eachFrame(() => drawPanels(idle));
  eachFrame(() => drawBoards(hint));
  // Safari never tells that fonts have loaded, and a canvas does not wait for them.
  const repaint = () => stage.repaint();
  for (const font of document.fonts) font.load().then(repaint, repaint);
  document.body.hidden = false;
}

// To point at a chip is to point at its node.
for (const id of ["frontier", "variables"]) {
  on(id, "pointerover", ({ target }) => {
    const chip = /** @type {Element} */ (target).closest("[data-node]");
    const node = Number(chip?.getAttribute("data-node") ?? NONE);
    stage.point(node < stage.world.size ? node : NONE, null, node !== NONE);
  });
  on(id, "pointerleave", ({ pointerType }) => pointerType === "touch" || stage.point(NONE, null));
}

/** @param {Key} hint */
function drawBoards(hint) {
  showZoom();
  stage.paint();
  const traces = clock.cursors.map(({ trace }) => trace);
  showLegend(stage.world, traces, stage.view.pitch);
  const words = say(stage.isCrowded() ? "hint.crowded" : hint.value);
  showPointed(stage.world, clock.cursors.at(stage.pointedBoard), stage.pointed, words);
}

/** @param {Key} idle */
function drawPanels(idle) {
  const [{ cursors }, searches] = [clock, stage.searches.value];
  const cursor = cursors.at(0);
  document.body.classList.toggle("idle", !cursor);
  document.body.classList.toggle("comparing", searches.length > 1);
  showTransport(searches);
  const promise = `${searches[0]}.promise`;
  if (hasSentence(promise)) setText(byId("promise"), say(promise));
  showError(cursor?.trace);
  if (!cursor) forgetTurns();
  const remarks = cursors.flatMap(({ trace }) => trace.remarks.map((remark) => translated(remark)));
  // In My code, how the run was read is in a tab, but this much must be in sight.
  if (space.value === "code" && cursor && !hasSteps(cursor.trace) && !hasError(cursor.trace))
    remarks.push(say("code.no_search"));
  setText(byId("remarks"), [...new Set(remarks)].join(" "));
  if (!cursor) showSentence(say(idle.value), "idle", false);
  shareOutScreen(() => cursor && drawEnd(cursors));
  if (!cursor) return;
  const { text, status } = cursors.length > 1 ? raceStory(clock) : story();
  const { containers, frontier, world } = cursor.trace;
  const name = cursor.finished ? "" : containers[frontier].name;
  showSentence(text, status, clock.playing.value, world, name);
  drawRun(cursors, isCovered.value);
  showLitLine(clock.stepSize === "line");
}

/** The panels at their fullest: as they are at the end, with the run's longest sentence. @param {Cursor[]} cursors */
function drawEnd(cursors) {
  const ends = cursors.map(({ trace }) => new Cursor(trace));
  const longest = longestSentence(ends[0], clock.stepSize);
  for (const end of ends) end.seek(end.trace.length);
  const race = { cursors: ends, step: Infinity, finished: true };
  showSentence(ends.length > 1 ? raceStory(race).text : longest, "idle", true, ends[0].trace.world);
  drawRun(ends, false);
}

/** @param {Cursor[]} cursors @param {boolean} hidesTable */
function drawRun(cursors, hidesTable) {
  const [cursor] = cursors;
  if (cursors.length > 1) {
    const footers = stage.boards.map(({ footer }) => footer);
    showFrontiers(cursors, footers);
    return showTable(cursors);
  }
  showCode(cursor, clock.stepSize);
  showFrontier(cursor);
  showCounters(cursor);
  const tab = showTabs(cursor);
  if (tab === "turns") showTurns(cursor, hidesTable);
  const hasLines = hasLinesAt(cursor.trace, cursor.position);
  byId("no-lines").hidden = hasLines || Boolean(boot.film);
  if (tab === "variables") (hasLines ? showVariables : showArguments)(cursor, clock.stepSize);
  if (tab === "calls") showCalls(cursor);
  if (tab === "prints") showPrints(cursor);
  if (tab === "counters" && cursor.trace.observed) showVisits(cursor);
  if (cursor.trace.observed) showReading(cursor.trace.observed);
}
