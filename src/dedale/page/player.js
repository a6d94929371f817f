/** The player: the boards and the panels, kept in step with the clock. */

import { Stage } from "./board/stage.js";
import { followScreenSize } from "./compact.js";
import { byId, oncePerFrame, setText } from "./dom.js";
import { language, say, translatePage } from "./language.js";
import { showCode, showLitLine } from "./panels/code.js";
import { raceStory, showTable } from "./panels/comparison.js";
import { showContainers, showPrints } from "./panels/containers.js";
import { showCounters } from "./panels/counters.js";
import { covered, showFrontier, showFrontiers, unfolded } from "./panels/frontier.js";
import { showLegend } from "./panels/legend.js";
import { showPointed } from "./panels/pointed.js";
import { showSentence, storyOf } from "./panels/sentence.js";
import { chosenTab, showTabs } from "./panels/tabs.js";
import { listenToTransport, showTransport } from "./panels/transport.js";
import { listenToTurns, showTurns } from "./panels/turns.js";
import { listenToZoom, showZoom } from "./panels/zoom.js";
import { Clock } from "./replay/clock.js";
import { Signal } from "./signal.js";
import { theme } from "./theme.js";

export class Player {
  clock = new Clock();
  /** The key of the sentence to show while there is no trace. */
  idle = new Signal("page.searching");
  /** The key of the hint under the board. */
  hint = new Signal("hint.point");
  /** Pointing and drawing leave the panels alone: laying them out would delay the next result. */
  #panelsAreStale = true;

  /** @param {import("./world.js").World} world @param {string[]} searches */
  constructor(world, searches) {
    this.stage = new Stage(world, searches);
    followScreenSize();
    listenToTransport(this.clock);
    listenToZoom(this.stage);
    listenToTurns(this.clock);
    language.follow(translatePage);
    const redraw = oncePerFrame(() => this.draw());
    for (const signal of [this.stage.changed, this.hint, theme]) signal.follow(redraw);
    for (const signal of [
      this.clock.changed,
      this.stage.searchesChanged,
      this.idle,
      language,
      unfolded,
      covered,
      chosenTab,
    ]) {
      signal.follow(() => {
        this.#panelsAreStale = true;
        redraw();
      });
    }
    // Safari never tells that fonts have loaded, and a canvas does not wait for them.
    for (const font of document.fonts) font.load().then(redraw, redraw);
    document.body.hidden = false;
  }

  draw() {
    const { clock, stage } = this;
    if (this.#panelsAreStale) this.#drawPanels();
    this.#panelsAreStale = false;
    showZoom(stage);
    stage.paint(clock);
    const traces = clock.cursors.map(({ trace }) => trace);
    showLegend(stage.world, traces, stage.view.pitch);
    const hint = say(stage.isCrowded() ? "hint.crowded" : this.hint.value);
    showPointed(stage.world, clock.cursors.at(stage.pointedBoard), stage.pointed, hint);
  }

  #drawPanels() {
    const { clock, stage } = this;
    const cursor = clock.cursors.at(0);
    document.body.classList.toggle("idle", !cursor);
    document.body.classList.toggle("comparing", stage.searches.length > 1);
    showTransport(clock, stage.searches);
    setText(byId("promise"), say(`${stage.searches[0]}.promise`));
    const remarks = clock.cursors.flatMap(({ trace }) =>
      trace.remarks.map((one) => one[language.value]),
    );
    setText(byId("remarks"), [...new Set(remarks)].join(" "));
    if (!cursor) return showSentence(say(this.idle.value), "idle", false);
    const { text, status } = clock.cursors.length > 1 ? raceStory(clock) : storyOf(clock);
    showSentence(text, status, clock.playing, stage.world);
    if (clock.cursors.length > 1) {
      const footers = stage.boards.map(({ footer }) => footer);
      showFrontiers(clock.cursors, footers);
      showTable(clock.cursors);
    } else {
      showCode(cursor);
      showFrontier(cursor);
      showContainers(cursor, (container) => clock.chooseFrontier(container));
      showPrints(cursor);
      showCounters(cursor);
      if (showTabs(cursor.trace) === "turns") showTurns(cursor, covered.value);
    }
    showLitLine(clock.stepSize === "line");
  }
}
