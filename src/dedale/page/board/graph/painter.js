/** Paints a graph: its edges, the tree of parents, its vertices and the numbers beside them. */

import { formatValue, say } from "../../language.js";
import { NONE } from "../../maze.js";
import { pathColour, rowAt } from "../../replay/trace.js";
import { colours } from "../../state/display.js";
import { paintFault } from "../fault.js";
import { colourOf, numbersOn, shownStart, tracedPath } from "../looks.js";
import { shortName, textWidth } from "./geometry.js";
import { geometryFor, NOTE_SIZE } from "./room.js";

/** @typedef {import("../looks.js").Scene & {world: import("../../world/network.js").Network}} Scene */
/** @typedef {import("./shapes.js").Box} Box */
/** @typedef {CanvasRenderingContext2D} Pen */

/** Below this pitch, numbers would hide the graph. Zooming brings them back. */
export const SMALLEST_NUMBERED_GRAPH = 10;
const SMALLEST_RIMMED = 20;
const MAX_INFINITIES = 16;

/** @param {Pen} pen @param {import("../view.js").View} view @param {Scene} scene */
export function paintGraph(pen, view, scene) {
  const { world } = scene;
  const geometry = geometryFor(scene, view);
  const { pills, edges, nameSize, weightSize } = geometry;
  const numbered = view.pitch >= SMALLEST_NUMBERED_GRAPH;
  pen.translate(view.x, view.y);
  const steps = stepsOf(scene);
  const strokes = edges.map((edge) => ({ edge, ...strokeOf(scene, edge, steps) }));
  const thinning = Math.min(1, 0.5 + view.pitch / 80);
  for (const { edge, colour, width } of strokes.sort((a, b) => a.width - b.width)) {
    const heads = world.graph.directed ? 1 + Number(edge.twoWay) : 0;
    paintEdge(pen, edge.spots, colour, width * thinning, heads);
  }
  paintBackArcs(pen, scene, edges, thinning);
  if (scene.joining) paintJoining(pen, pills[scene.joining.from], scene.joining.to, view);
  for (const { label, weight } of numbered ? edges : [])
    paintNote(pen, label, formatValue(weight), weightSize, "text", "panel");
  pills.forEach((pill, vertex) => {
    paintPill(pen, pill, colourOf(scene, vertex));
    pen.font = `600 ${nameSize}px Inter, sans-serif`;
    pen.fillStyle = colours().ink;
    pen.fillText(shortName(world.name(vertex)), pill.x, pill.y + nameSize * 0.05, pill.width - 4);
  });
  paintOutlines(pen, pills, scene);
  for (const [end, box] of geometry.words) {
    const words = [
      end === shownStart(scene) && say("board.start"),
      end === world.goal && say("board.goal"),
    ];
    paintNote(pen, box, words.filter(Boolean).join(", "), NOTE_SIZE, "muted", "panel");
  }
  paintFault(pen, scene, (vertex) => {
    const pill = pills[vertex];
    return { ...pill, width: pill.width + 8, height: pill.height + 8 };
  });
  if (!numbered) return;
  for (const [vertex, box] of scene.estimates === "drawn" ? geometry.estimates.entries() : []) {
    const estimate = formatValue(world.graph.estimates[vertex] ?? "?");
    paintNote(pen, box, `h = ${estimate}`, NOTE_SIZE, "link", "panel");
  }
  geometry.badges.forEach((box, vertex) => {
    paintNote(pen, box, badgeOf(scene, vertex, geometry.showsSums), NOTE_SIZE, "text", "track");
  });
}

/** Each is dashed, and in a directed graph has a head at the vertex that it leads back to. @param {Pen} pen @param {Scene} scene @param {import("./geometry.js").Edge[]} edges @param {number} thinning */
function paintBackArcs(pen, { cursor, world }, edges, thinning) {
  if (!cursor?.entries[cursor.trace.roles.back_arcs].length) return;
  const rows = cursor.entries[cursor.trace.roles.back_arcs].map((at) => rowAt(cursor.trace, at));
  const arcs = new Set(rows.map(({ value, node }) => `${value} ${node}`));
  /** @param {number[][]} spots */
  const paint = (spots) =>
    paintEdge(pen, spots, "cycle", 4 * thinning, Number(world.graph.directed));
  pen.setLineDash([8, 9]);
  for (const { from, to, twoWay, spots } of edges) {
    if (arcs.has(`${from} ${to}`)) paint(spots);
    else if (twoWay && arcs.has(`${to} ${from}`)) paint([...spots].reverse());
  }
  pen.setLineDash([]);
}

/** Those of a learner's path, which need not follow the parents. @param {Scene} scene */
function stepsOf(scene) {
  const path = scene.cursor?.trace.path_follows_parents ? [] : tracedPath(scene);
  return new Set(path.slice(1).map((vertex, i) => `${vertex} ${path[i]}`));
}

/** A search from the goal walks an arc backwards. @param {Scene["cursor"]} cursor @param {number} from @param {number} to */
function reachedAlong(cursor, from, to) {
  if (cursor?.value("parents", to) === from) return to;
  return cursor?.value("children", from) === to ? from : NONE;
}

/** An edge from a parent takes its child's colour. @param {Scene} scene @param {import("./geometry.js").Edge} edge @param {Set<string>} steps */
function strokeOf(scene, { from, to, twoWay }, steps) {
  const { cursor, pointed } = scene;
  if (steps.has(`${from} ${to}`) || (twoWay && steps.has(`${to} ${from}`)))
    return { colour: colourOf(scene, to), width: 8 };
  const [ahead, behind] = [
    reachedAlong(cursor, from, to),
    twoWay ? reachedAlong(cursor, to, from) : NONE,
  ];
  const child = behind === NONE ? ahead : behind;
  if (!cursor || child === NONE) return { colour: "edge", width: 1.7 };
  if (pointed !== NONE && cursor.parentChain(pointed).includes(child))
    return { colour: "text", width: 6 };
  const colour = colourOf(scene, child).replace("Pale", "");
  if (colour === "free" || colour === "waiting") return { colour: "waiting", width: 3.2 };
  if (!cursor.trace.path_follows_parents && colour === pathColour(cursor.trace))
    return { colour: "visited", width: 5 };
  return { colour, width: colour === "solution" ? 8 : 5 };
}

/** @param {Pen} pen @param {number[][]} spots @param {string} colour @param {number} width @param {number} heads */
function paintEdge(pen, spots, colour, width, heads) {
  if (spots.length < 2) return;
  const head = 9 + width * 1.2;
  const tips = [spots.slice(-4).reverse(), spots.slice(0, 4)].slice(0, heads);
  pen.strokeStyle = pen.fillStyle = colours()[colour];
  pen.lineWidth = width;
  pen.beginPath();
  for (const [x, y] of spots)
    if (tips.every(([tip]) => Math.hypot(tip[0] - x, tip[1] - y) > head * 0.6)) pen.lineTo(x, y);
  pen.stroke();
  for (const [[x, y], ...behind] of tips) {
    const [behindX, behindY] = behind[behind.length - 1];
    const angle = Math.atan2(behindY - y, behindX - x);
    pen.beginPath();
    pen.moveTo(x, y);
    for (const side of [-0.42, 0.42])
      pen.lineTo(x + head * Math.cos(angle + side), y + head * Math.sin(angle + side));
    pen.fill();
  }
}

/** The edge that is being drawn. @param {Pen} pen @param {Box} pill @param {import("../pointer.js").Point} to @param {import("./geometry.js").Scale} scale */
function paintJoining(pen, pill, to, { pitch, across }) {
  outline(pen, pill, 5, "link", 3, [5, 6]);
  pen.beginPath();
  pen.moveTo(pill.x, pill.y);
  pen.lineTo(to.col * across, to.row * pitch);
  pen.stroke();
}

/** Its rim tells its state without colour: dashed while it waits, whole once visited. @param {Pen} pen @param {Box} pill @param {string} colour */
export function paintPill(pen, pill, colour) {
  const { x, y, width, height } = pill;
  pen.fillStyle = colours()[colour];
  pen.beginPath();
  pen.roundRect(x - width / 2, y - height / 2, width, height, height / 2);
  pen.fill();
  if (colour === "free") return outline(pen, pill, 0, "edge", 1);
  if (height < SMALLEST_RIMMED) return;
  outline(pen, pill, -Math.max(1.5, height * 0.07), "ink", 1.3, colour === "waiting" ? [3, 4] : []);
  if (colour !== "deadEnd") return;
  const [crossX, crossY, arm] = [
    x - width / 2 + height * 0.15,
    y - height * 0.35,
    3 + height * 0.04,
  ];
  const cross = new Path2D(
    `M${crossX - arm} ${crossY - arm}l${2 * arm} ${2 * arm}m0 ${-2 * arm}l${-2 * arm} ${2 * arm}`,
  );
  for (const [ink, lineWidth] of /** @type {const} */ ([
    ["ink", 5],
    ["mark", 2.2],
  ])) {
    Object.assign(pen, { strokeStyle: colours()[ink], lineWidth });
    pen.stroke(cross);
  }
}

/** @param {Pen} pen @param {Box[]} pills @param {Scene} scene */
function paintOutlines(pen, pills, { halo, near, pointed, keyboard }) {
  for (const vertex of near) outline(pen, pills[vertex], 5, "halo", 3, [3, 7]);
  if (halo !== NONE) outline(pen, pills[halo], 5, "halo", 3.5);
  if (keyboard && pointed !== NONE) outline(pen, pills[pointed], 9, "link", 2.5);
}

/** @param {Pen} pen @param {Box} pill @param {number} gap @param {string} colour @param {number} lineWidth @param {number[]} dashes */
function outline(pen, { x, y, width, height }, gap, colour, lineWidth, dashes = []) {
  Object.assign(pen, { strokeStyle: colours()[colour], lineWidth });
  pen.setLineDash(dashes);
  pen.beginPath();
  pen.roundRect(
    x - width / 2 - gap,
    y - height / 2 - gap,
    width + 2 * gap,
    height + 2 * gap,
    Math.max(0, height / 2 + gap),
  );
  pen.stroke();
  pen.setLineDash([]);
}

/** @param {Scene} scene @param {number} vertex @param {boolean} showsSums */
function badgeOf(scene, vertex, showsSums) {
  const [number, g, h] = numbersOn(scene, vertex).map(formatValue);
  if (g && showsSums) return `${g}+${h}=${number}`;
  return (
    number ?? (scene.cursor?.trace.label === "g" && scene.world.size <= MAX_INFINITIES ? "∞" : "")
  );
}

/** @param {Pen} pen @param {Box | undefined} box @param {string} text @param {number} size @param {string} ink @param {string} ground */
function paintNote(pen, box, text, size, ink, ground) {
  if (!box || !text) return;
  const { x, y, height } = box;
  const isBadge = ground === "track";
  pen.font = `${isBadge ? 600 : 400} ${size}px Inter, sans-serif`;
  const width = isBadge
    ? Math.max(height, textWidth(text, size) + 6)
    : Math.max(height, pen.measureText(text).width + 6);
  pen.fillStyle = colours()[ground];
  pen.beginPath();
  pen.roundRect(x - width / 2, y - height / 2, width, height, height / 2);
  pen.fill();
  pen.fillStyle = colours()[ink];
  pen.fillText(text, x, y + size * 0.05);
}
