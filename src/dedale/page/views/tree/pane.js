/** The tree's pane: the tree, its strip, its counters and its legend; and the tree's own board. */

import { signal } from "@preact/signals-core";
import { byId, eachFrame, make, setAria, setText } from "../../dom.js";
import { say } from "../../language.js";
import { NONE } from "../../maze.js";
import { clock } from "../../state/clock.js";
import { magnification } from "../../state/display.js";
import {
  isBare,
  momentOf,
  picture,
  position,
  showsMarks,
  tree,
  unfoldedNodes,
} from "../../state/tree.js";
import { boardScene, hasBoard } from "../../tree/boards.js";
import { Camera, fittingScale, MARGIN } from "../../tree/camera.js";
import { wholeText } from "../../tree/labels.js";
import { describe } from "../../tree/narration.js";
import { blank, paint, sizeOf } from "../../tree/painting.js";
import { stateScene } from "../../tree/puzzles.js";
import { treeScene } from "../../tree/scene.js";
import { halo, LOOKS } from "../../tree/shapes.js";
import { paintStrip } from "../../tree/strip.js";
import { FATES, NO_POSITION } from "../../tree/tree.js";
import { children } from "../bind.js";

/** @typedef {import("../../tree/tree.js").Tree} Tree */
/** @typedef {import("../../tree/tree.js").Moment} Moment */
/** @typedef {import("../../tree/scene.js").Target} Target */

const [USUAL_BOARD_SCALE, MAX_BOARD_SCALE, STATE_SCALE] = [1.2, 1.7, 1.8];

export const canvas = byId("tree-canvas", HTMLCanvasElement);
export const strip = byId("tree-strip", HTMLCanvasElement);
const boardCanvas = byId("tree-board-canvas", HTMLCanvasElement);

/** What is on show, which changes in place. `pointed` is a node, or the key of a fold. */
export const pane = {
  camera: new Camera(),
  boardCamera: { x: 0, y: 0, scale: 1 },
  /** @type {Target[]} */
  targets: [],
  /** @type {number | string} */
  pointed: NONE,
  isKeyboard: false,
  /** The position that the camera has followed to. After that, it stays where the learner puts it. */
  followed: NONE,
};
const changes = signal(0);

export function repaint() {
  changes.value = changes.peek() + 1;
}

/** @param {Target} target */
export const nameOf = ({ key, node }) => key || node;

export function startPane() {
  const observer = new ResizeObserver(() => {
    pane.followed = NONE;
    repaint();
  });
  for (const watched of [canvas, boardCanvas]) observer.observe(watched);
  for (const font of document.fonts) font.load().then(repaint, repaint);
  tree.subscribe(() =>
    Object.assign(pane, { pointed: NONE, followed: NONE, camera: new Camera() }),
  );
  children("tree-legend", () => (tree.value ? legendOf(tree.value) : []));
  eachFrame(() => {
    changes.value; // reading it makes each change paint again
    const moment = tree.value && momentOf(clock.cursors[0]);
    if (isBare.value && picture.value !== "tree") drawBoard(tree.value, moment);
    if (tree.value && moment && picture.value !== "board") drawTree(tree.value, moment);
  });
}

/** @param {Tree} shown @param {Moment} moment */
function drawTree(shown, moment) {
  const { count, closed, depth } = shown.counters(moment.position);
  const hasUndone = shown.isOfCalls && shown.counted.length > 0;
  const key = shown.isOfCalls
    ? hasUndone
      ? "tree.with_undone"
      : "tree.of_nodes"
    : "tree.of_entries";
  setText(byId("tree-counters"), say(key, { count, closed, depth }));
  byId("tree-empty").hidden = count > 0;

  const room = sizeOf(canvas);
  const pointedNode = typeof pane.pointed === "number" ? pane.pointed : NONE;
  const inner = { width: room.width - 2 * MARGIN, height: room.height - 2 * MARGIN };
  const view = {
    unfolded: unfoldedNodes.value,
    pointed: pointedNode,
    wantsAll: pane.camera.wantsAll,
  };
  const scene = treeScene(shown, moment, inner, view);
  const find = (/** @type {number | string} */ name) =>
    scene.targets.find((t) => nameOf(t) === name);
  const [pointed, focus] = [find(pane.pointed), find(shown.focus(moment)) ?? scene.targets[0]];
  const followed = pane.followed === moment.position ? undefined : focus;
  pane.camera.frame(scene, room, scene.isWhole, ((pane.isKeyboard && pointed) || followed)?.area);
  Object.assign(pane, { targets: scene.targets, followed: moment.position });
  const ring = pointed?.key ? [halo(pointed.area, 9, "cycle")] : [];
  paint(blank(canvas, room), [...scene.shapes, ...ring], pane.camera);
  canvas.style.cursor = pointed ? "pointer" : "";
  setText(byId("tree-pointed"), wordsFor(shown, pointed, moment));
  paintStrip(strip, shown, moment);
}

/** @param {Tree} shown @param {Target | undefined} pointed @param {Moment} moment */
function wordsFor(shown, pointed, moment) {
  if (!pointed) return say("tree.hint", { count: shown.size });
  if (!pointed.key) return describe(shown, pointed.node, moment, wholeText(shown, pointed.node));
  if (pointed.count === NONE) return say("tree.growing_fold");
  return pointed.count ? say("tree.fold", { count: pointed.count }) : say("tree.open_fold");
}

/** Until the search begins, a puzzle stands where the learner's own moves have left it. @param {Tree | null} shown @param {Moment | null} moment */
function sceneOf(shown, moment) {
  const byHand = !moment?.position && position.value;
  if (byHand) return stateScene(byHand.picture, byHand.label, byHand.isSolved);
  return shown && moment && hasBoard(shown) ? boardScene(shown, moment, showsMarks.value) : null;
}

/** @param {Tree | null} shown @param {Moment | null} moment */
function drawBoard(shown, moment) {
  const scene = sceneOf(shown, moment);
  if (!scene) return void blank(boardCanvas, sizeOf(boardCanvas));
  const isState = Boolean(position.value || shown?.plain.picture.length);
  const [usual, most] = isState ? [STATE_SCALE, STATE_SCALE] : [USUAL_BOARD_SCALE, MAX_BOARD_SCALE];
  const { style } = byId("tree-board");
  for (const side of /** @type {const} */ (["width", "height"]))
    style.setProperty(`--${side}`, `${(scene[side] * usual + 2 * MARGIN) * magnification.value}px`);
  const room = sizeOf(boardCanvas);
  const scale = Math.min(fittingScale(scene, room), most);
  const camera = { x: (room.width - scene.width * scale) / 2, y: MARGIN, scale };
  paint(blank(boardCanvas, room), scene.shapes, camera);
  pane.boardCamera = camera;
  const words = scene.shapes.flatMap((shape) =>
    shape.kind === "text" && (isState || shape.under !== "panel") ? [shape.text] : [],
  );
  setAria(boardCanvas, "label", say("tree.board_label", { values: words.join(", ") }));
}

/** It lists only the looks that this tree has. @param {Tree} shown */
function legendOf(shown) {
  const fates = FATES.filter((_, fate) =>
    shown.fates.some((own, node) => own === fate && shown.closed[node] !== NO_POSITION),
  );
  const waits = !shown.isOfCalls || shown.plain.texts.some((text) => text.startsWith("yield "));
  const looks = [
    "path",
    ...(waits ? ["waiting"] : []),
    ...fates,
    ...(shown.plain.found === NONE ? [] : ["found"]),
  ];
  return looks.map((look) => {
    const swatch = make("span");
    Object.assign(swatch.style, {
      background: `var(--${LOOKS[look][0]})`,
      borderColor: `var(--${LOOKS[look][1]})`,
    });
    return make("li", { className: look }, swatch, say(`tree_${shown.plain.kind}.${look}`));
  });
}
