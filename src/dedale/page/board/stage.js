/** The boards on show, one a search. They share one maze, one view and one pointed cell. */

import { signal } from "@preact/signals-core";
import { boot } from "../boot.js";
import { byId, setAria, setText } from "../dom.js";
import { say, worldKind } from "../language.js";
import { NONE } from "../maze.js";
import { outlined } from "../replay/narration.js";
import { clock } from "../state/clock.js";
import { isComparing, magnification, presenting } from "../state/display.js";
import { Nowhere } from "../world/nowhere.js";
import { Board } from "./board.js";
import { SMALLEST_NUMBERED_GRAPH } from "./graph/painter.js";
import { geometryFor } from "./graph/room.js";
import { View } from "./view.js";

class Stage {
  element = byId("stage");
  view = new View(new Nowhere());
  searches = signal(/** @type {string[]} */ ([]));
  kind = signal(this.view.world.kind);
  /** @type {Board[]} */
  boards = [];
  pointed = NONE;
  /** Which board the pointed cell is on. */
  pointedBoard = 0;
  /** Whether the keyboard, rather than a pointer, chose the pointed cell. */
  keyboard = false;
  /** @type {import("./looks.js").Scene["joining"]} */
  joining = null;
  /** Whether a lone board's estimates are fields to type in, which follow `painted`. */
  typesEstimates = false;
  painted = signal(/** @type {import("./looks.js").Scene | null} */ (null));
  /** The view and the pointed cell change in place, and this counts their changes. */
  #changes = signal(0);
  #observer = new ResizeObserver(() => this.#lay());

  constructor() {
    magnification.subscribe(() => this.#layAgain());
  }

  repaint() {
    this.#changes.value = this.#changes.peek() + 1;
  }

  get world() {
    return this.view.world;
  }

  /** @param {import("./pointer.js").Point} point */
  nodeAt(point) {
    return this.world.nodeAt(point, this.view);
  }

  /** @param {import("../world.js").World} world @param {string[]} searches */
  show(world, searches) {
    const relay = !world.hasFrameOf(this.world) || searches.length !== this.boards.length;
    if (!world.hasNodesOf(this.world)) Object.assign(this, { pointed: NONE, joining: null });
    if (searches.join() !== this.searches.value.join()) this.searches.value = searches;
    this.view.world = world;
    document.body.classList.toggle("on-graph", world.kind === "graph");
    document.body.classList.toggle("on-puzzle", world.kind === "puzzle");
    this.kind.value = world.kind;
    worldKind.value = world.kind;
    isComparing.value = searches.length > 1;
    while (this.boards.length > searches.length) this.boards.pop()?.element.remove();
    while (this.boards.length < searches.length) {
      const board = new Board();
      this.boards.push(board);
      this.element.append(board.element);
    }
    if (relay) this.#layAgain();
    this.repaint();
  }

  /** @param {number} cell @param {EventTarget | null} canvas */
  point(cell, canvas, keyboard = false) {
    const board = Math.max(
      0,
      this.boards.findIndex((board) => board.canvas === canvas),
    );
    if (cell === this.pointed && keyboard === this.keyboard && board === this.pointedBoard) return;
    Object.assign(this, { pointed: cell, pointedBoard: board, keyboard });
    this.repaint();
  }

  /** @param {Stage["joining"]} joining */
  showJoining(joining) {
    this.joining = joining;
    this.repaint();
  }

  /** While a stroke lasts, no text that comes or goes may move the cells. @param {boolean} held */
  holdSize(held) {
    const { height } = this.element.getBoundingClientRect();
    byId("pictures").style.flex = held ? `0 0 ${height}px` : "";
  }

  /** Repaints, with the keyboard's cursor in sight. */
  revealPointed() {
    if (this.keyboard && this.pointed !== NONE) {
      const [row, col] = this.world.place(this.pointed);
      this.view.reveal(row, col);
    }
    this.repaint();
  }

  paint() {
    this.#changes.value; // reading it makes each change paint again
    const searches = this.searches.value;
    const { world, pointed, keyboard, joining } = this;
    this.boards.forEach((board, index) => {
      const cursor = clock.cursors.at(index);
      const title = say(`${searches[index]}.title`);
      setAria(board.canvas, "label", world.label(title));
      const progress = say("page.caption", { visited: cursor?.counters().visited ?? 0 });
      setText(board.caption, `${say(`${searches[index]}.name`)} · ${progress}`);
      const [halo, near] = cursor
        ? [cursor.examined(clock.stepSize === "line"), outlined(cursor, clock.stepSize)]
        : [NONE, []];
      const blinking = clock.blinking.value;
      const estimates = this.#estimates(searches[index]);
      const scene = { world, cursor, blinking, pointed, keyboard, halo, near, estimates, joining };
      board.paint(this.view, scene);
      if (!index) this.painted.value = scene;
    });
  }

  /** Where a graph's edges and numbers were last painted. */
  geometry() {
    const [{ world, view }, scene] = [this, this.painted.peek()];
    return world.kind === "graph" && scene ? geometryFor({ ...scene, world }, view) : null;
  }

  /** Whether some of a graph's numbers wait for a zoom. */
  isCrowded() {
    const geometry = this.geometry();
    return Boolean(geometry && (this.view.pitch < SMALLEST_NUMBERED_GRAPH || geometry.isCrowded));
  }

  /** @param {string} search @returns {import("./looks.js").Scene["estimates"]} */
  #estimates(search) {
    if (!boot.informed.includes(search)) return null;
    const hasFields = this.typesEstimates && this.boards.length === 1 && !presenting.value;
    return hasFields ? "typed" : "drawn";
  }

  /** Now, and once the page has its final layout: the size measured now may not last until the frame. */
  #layAgain() {
    this.#lay();
    this.#observer.disconnect();
    this.#observer.observe(this.element);
  }

  /** Chooses the number of columns that gives the largest cells. */
  #lay() {
    const { rows, cols } = this.world.frame;
    const count = this.boards.length;
    if (!count) return;
    this.element.classList.toggle("several", count > 1);
    this.element.dataset.boards = String(count);
    const unit = magnification.value;
    const [across, down] = [this.element.clientWidth / unit, this.element.clientHeight / unit];
    /** @param {number} columns */
    const pitch = (columns) =>
      Math.min((across / columns - 30) / cols, (down / Math.ceil(count / columns) - 84) / rows);
    const [columns] = [1, 2, 3].filter((n) => n <= count).sort((a, b) => pitch(b) - pitch(a));
    this.element.style.setProperty("--columns", String(columns));
    const { width, height } = this.boards[0].canvas.getBoundingClientRect();
    this.view.resize(width / unit, height / unit);
    this.repaint();
  }
}

export const stage = new Stage();
