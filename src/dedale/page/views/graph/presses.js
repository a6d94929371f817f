/** What a press, a drag or a key does to a graph. */

import { arrange, edit } from "../../actions/boards.js";
import { remember, snapshot, undoable } from "../../actions/history.js";
import { notify } from "../../actions/notice.js";
import { holds } from "../../board/graph/shapes.js";
import { stage } from "../../board/stage.js";
import { boot } from "../../boot.js";
import {
  freePlaceNear,
  joined,
  moved,
  rounded,
  withoutVertex,
  withVertex,
} from "../../edits/graph.js";
import { framed, weightOf } from "../../graph.js";
import { say } from "../../language.js";
import { NONE } from "../../maze.js";
import { network } from "../../state/run.js";
import { tool } from "../../state/tools.js";
import { editVertex } from "./vertex.js";
import { askWeight } from "./weight.js";

/** @typedef {import("../../board/pointer.js").Point} Point */
/** @typedef {import("../../board/pointer.js").Stroke} Stroke */

/** In pixels: how far a press may slide and still be a tap, and how near an edge it must be. */
const [MAX_SLIDE, REACH] = [6, 10];
const EDGE_ROOM = 28;
const NUDGE = 0.5;

tool.subscribe(() => stage.showJoining(null));

/** @param {Point} point @returns {Stroke | null} */
export function beginStroke(point) {
  const vertex = stage.nodeAt(point);
  if (vertex === NONE || tool.value === "eraser") return null;
  return tool.value === "join" ? joining(vertex, point) : moving(vertex, point);
}

/** @param {Point} point */
export function tap(point) {
  const { graph } = network.value;
  const [vertex, edge] = [stage.nodeAt(point), edgeAt(point)];
  stage.showJoining(null);
  if (tool.value === "eraser" && vertex !== NONE) edit({ graph: withoutVertex(graph, vertex) });
  else if (tool.value === "eraser" && edge) {
    const parted = joined(graph, edge.from, edge.to, null);
    edit({ graph: edge.twoWay ? joined(parted, edge.to, edge.from, null) : parted });
  } else if (tool.value === "add" && hasRoom()) edit({ graph: withVertex(graph, inSight(point)) });
  else if (edge) askWeight(edge.from, edge.to);
}

/** @param {number} vertex @param {number[]} arrow */
export function nudge(vertex, [down, right]) {
  const [row, col] = stage.world.place(vertex);
  const to = inSight({ row: row + 0.5 + down * NUDGE, col: col + 0.5 + right * NUDGE });
  undoable(() => arrange(moved(network.value.graph, vertex, to)));
}

/** For the keyboard: at the nearest free place to the cursor, which then goes to it. */
export function addNearCursor() {
  const { graph } = network.value;
  if (!hasRoom()) return;
  edit({ graph: framed(withVertex(graph, freePlaceNear(graph, stage.pointed))) });
  queueMicrotask(() => stage.point(graph.names.length, stage.boards[0].canvas, stage.keyboard));
}

export function removePointed() {
  if (stage.pointed !== NONE) edit({ graph: withoutVertex(network.value.graph, stage.pointed) });
}

/** If not, it says so. */
function hasRoom() {
  const limit = boot.limits.vertices;
  const isFull = network.value.graph.names.length >= limit;
  if (isFull) notify(() => say("vertex.too_many", { limit }), "error");
  return !isFull;
}

/** A press that does not slide opens the vertex. @param {number} vertex @param {Point} from @returns {Stroke} */
function moving(vertex, from) {
  const [before, { graph }] = [snapshot(), network.value];
  const [row, col] = stage.world.place(vertex);
  let slid = false;
  return {
    move(to) {
      const [down, right] = [to.row - from.row, to.col - from.col];
      slid ||= Math.hypot(down, right) * stage.view.pitch > MAX_SLIDE;
      const position = inSight({ row: row + 0.5 + down, col: col + 0.5 + right });
      if (slid) arrange(moved(graph, vertex, position));
    },
    end: () => (slid ? remember(before) : editVertex(vertex)),
    cancel: () => slid && arrange(graph),
  };
}

/** By a drag from one vertex to another, or by a press on each. @param {number} pressed @param {Point} point @returns {Stroke} */
function joining(pressed, point) {
  const waiting = stage.joining?.from;
  const from = waiting ?? pressed;
  stage.showJoining({ from, to: point });
  return {
    move: (to) => stage.showJoining({ from, to }),
    end() {
      const to = stage.nodeAt(stage.joining?.to ?? point);
      if (to === from && waiting === undefined) return;
      stage.showJoining(null);
      if (to === NONE || to === from) return;
      const { graph } = network.value;
      if (graph.weighted) askWeight(from, to);
      else if (weightOf(graph, from, to) === undefined) edit({ graph: joined(graph, from, to, 1) });
    },
    cancel: () => stage.showJoining(null),
  };
}

/** The edge whose weight is under the point, else the nearest within reach. @param {Point} point */
function edgeAt({ row, col }) {
  const spot = [col * stage.view.across, row * stage.view.pitch];
  const edges = stage.geometry()?.edges ?? [];
  const distances = edges.map(({ spots, label }) => {
    if (label && holds(label, spot)) return 0;
    return Math.min(...spots.map(([x, y]) => Math.hypot(x - spot[0], y - spot[1])));
  });
  const least = Math.min(...distances);
  return least <= REACH ? edges[distances.indexOf(least)] : undefined;
}

/** The position of a vertex whose middle is at that point, or as near as stays on the canvas. @param {Point} point */
function inSight({ row, col }) {
  const { view } = stage;
  const first = view.pointAt(EDGE_ROOM, EDGE_ROOM);
  const last = view.pointAt(view.width - EDGE_ROOM, view.height - EDGE_ROOM);
  const x = Math.max(first.col, Math.min(col, last.col));
  const y = Math.max(first.row, Math.min(row, last.row));
  return [x - 0.5, y - 0.5].map(rounded);
}
