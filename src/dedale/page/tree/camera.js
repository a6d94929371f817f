/** Chooses the part of a tree that is in sight. It follows the run, until the learner moves it. */

/** @typedef {import("./shapes.js").Area} Area */
/** @typedef {{width: number, height: number}} Size */

export const MARGIN = 8;
/** A tree that would need smaller letters than this to fit is moved instead. */
const [MIN_FITTED_SCALE, MAX_FITTED_SCALE] = [0.75, 1.4];
const [MIN_SCALE, MAX_SCALE] = [0.1, 3];
const CONTEXT = 70;

/** The scale at which a scene fills that room. @param {Size} scene @param {Size} room */
export function fittingScale(scene, room) {
  const across = (room.width - 2 * MARGIN) / scene.width;
  return Math.max(MIN_SCALE, Math.min(across, (room.height - 2 * MARGIN) / scene.height));
}

export class Camera {
  x = 0;
  y = 0;
  scale = 1;
  /** The scale that the learner chose; 0 for none, and Infinity to see it all. */
  #chosen = 0;

  get wantsAll() {
    return this.#chosen === Infinity;
  }

  /** 0 shows it all, or else goes back to the usual scale. @param {number} factor */
  zoomBy(factor) {
    if (factor) this.#chosen = Math.max(MIN_SCALE, Math.min(this.scale * factor, MAX_SCALE));
    else this.#chosen = this.#chosen === Infinity ? 0 : Infinity;
  }

  /** @param {Size} scene @param {Size} room @param {boolean} mayGrow @param {Area | undefined} wanted to be kept in sight */
  frame(scene, room, mayGrow, wanted) {
    const fitting = Math.min(fittingScale(scene, room), mayGrow ? MAX_FITTED_SCALE : 1);
    const usual = mayGrow ? Math.max(fitting, MIN_FITTED_SCALE) : 1;
    const scale = this.#chosen === Infinity ? fitting : this.#chosen || usual;
    this.x = room.width / 2 - ((room.width / 2 - this.x) * scale) / this.scale;
    this.y = room.height / 2 - ((room.height / 2 - this.y) * scale) / this.scale;
    this.scale = scale;
    if (wanted) {
      this.x = revealing(this.x, wanted.x * scale, wanted.width * scale, room.width);
      this.y = revealing(this.y, wanted.y * scale, wanted.height * scale, room.height);
    }
    const [width, height] = [scene.width * scale, scene.height * scale];
    this.x =
      width + 2 * MARGIN <= room.width + 1
        ? (room.width - width) / 2
        : within(this.x, width, room.width);
    this.y = height + 2 * MARGIN <= room.height + 1 ? MARGIN : within(this.y, height, room.height);
  }
}

/** The nearest origin from which that stretch is seen, with some of what surrounds it. @param {number} origin @param {number} start @param {number} length @param {number} room */
function revealing(origin, start, length, room) {
  const context = Math.min(CONTEXT, (room - length) / 2);
  return Math.max(context - start, Math.min(origin, room - context - start - length));
}

/** @param {number} origin @param {number} length @param {number} room */
function within(origin, length, room) {
  return Math.min(MARGIN, Math.max(origin, room - MARGIN - length));
}
