/** The player: the boards and the panels, kept in step with the clock. */

import { Stage } from "./board/stage.js";
import { followScreenSize } from "./compact.js";
import { byId, oncePerFrame, setText } from "./dom.js";
import { language, say, sayAll, translatePage } from "./language.js";
import { NONE } from "./maze.js";
import { showCode, showLitLine } from "./panels/code.js";
import { raceStory, showTable } from "./panels/comparison.js";
import { showCounters } from "./panels/counters.js";
import { covered, showFrontier, showFrontiers, unfolded } from "./panels/frontier.js";
import { showLegend, showPointed } from "./panels/legend.js";
import { cellsJustRead, showProgram } from "./panels/program.js";
import { showSentence, storyOf } from "./panels/sentence.js";
import { listenToTransport, showTransport } from "./panels/transport.js";
import { listenToZoom, showZoom } from "./panels/zoom.js";
import { Clock } from "./replay/clock.js";
import { ProgramCursor } from "./replay/program.js";
import { Op, rowAt } from "./replay/trace.js";
import { Signal } from "./signal.js";
import { theme } from "./theme.js";

/** The line sentences that are about `near`. */
const ABOUT_NEAR = new Set([
  "neighbour",
  "known",
  "unknown",
  "been",
  "not_been",
  "call",
  "g",
  "h",
  "better",
  "no_better",
]);

export class Player {
  clock = new Clock();
  /** The key of the sentence to show while there is no trace. */
  idle = new Signal("page.searching");
  /** The key of the hint under the board. */
  hint = new Signal("hint.point");

  /** @param {import("./maze.js").Maze} maze @param {string[]} searches */
  constructor(maze, searches) {
    this.stage = new Stage(maze, searches);
    document.body.classList.toggle("program", searches[0] === "program");
    followScreenSize();
    listenToTransport(this.clock);
    listenToZoom(this.stage);
    language.follow(translatePage);
    const redraw = oncePerFrame(() => this.draw());
    for (const signal of [
      this.clock.changed,
      this.stage.changed,
      this.idle,
      this.hint,
      language,
      theme,
      unfolded,
      covered,
    ]) {
      signal.follow(redraw);
    }
    // Safari never tells that fonts have loaded, and a canvas does not wait for them.
    for (const font of document.fonts) font.load().then(redraw, redraw);
    document.body.hidden = false;
  }

  draw() {
    const { clock, stage } = this;
    const cursor = clock.cursors.at(0);
    document.body.classList.toggle("idle", !cursor);
    document.body.classList.toggle("comparing", stage.searches.length > 1);
    showZoom(stage);
    stage.paint(clock, (one) =>
      one instanceof ProgramCursor
        ? { halo: one.examined(), near: cellsJustRead(clock, one) }
        : attention(one),
    );
    showTransport(clock, stage.searches);
    showLegend(stage.maze, clock.cursors, stage.view.pitch);
    showPointed(
      stage.maze,
      clock.cursors.at(stage.pointedBoard),
      stage.pointed,
      say(this.hint.value),
    );
    setText(byId("promise"), say(`${stage.searches[0]}.promise`));
    if (!cursor) return showSentence(say(this.idle.value), "idle", false);
    if (cursor instanceof ProgramCursor) {
      showProgram(clock, cursor);
      return showLitLine(clock.grain === "line");
    }
    const { sentences, mood } = clock.cursors.length > 1 ? raceStory(clock) : storyOf(clock);
    showSentence(sayAll(sentences), mood, clock.playing);
    if (clock.cursors.length > 1) {
      showLitLine(false);
      showFrontiers(
        clock.cursors,
        stage.boards.map(({ footer }) => footer),
      );
      return showTable(clock.cursors);
    }
    showCode(
      cursor.trace.source,
      cursor.position ? rowAt(cursor.trace, cursor.position - 1).line : NONE,
    );
    showLitLine(clock.grain === "line");
    showFrontier(cursor);
    showCounters(cursor);
  }
}

/** The cells to outline. @param {import("./replay/cursor.js").Cursor} cursor */
function attention(cursor) {
  const { op, cell, other } = rowAt(cursor.trace, Math.max(0, cursor.position - 1));
  if (op < Op.LINE) return { halo: cursor.examined(), near: op === Op.LINK ? [cell] : [] };
  return {
    halo: cell,
    near: ABOUT_NEAR.has(cursor.trace.lineSentences[op - Op.LINE]) ? [other] : [],
  };
}
