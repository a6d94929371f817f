/** Pills, boxes and lines, in pixels. */

/** @typedef {number[]} Spot x and y */
/** @typedef {{x: number, y: number, width: number, height: number}} Box by its middle; a pill has round ends */

/** Negative inside. @param {Box} pill @param {Spot} spot */
export function distanceToPill({ x, y, width, height }, [spotX, spotY]) {
  const beside = Math.max(0, Math.abs(spotX - x) - (width - height) / 2);
  return Math.hypot(beside, spotY - y) - height / 2;
}

/** The area that two boxes share. @param {Box} one @param {Box} other */
export function overlap(one, other) {
  const across = (one.width + other.width) / 2 - Math.abs(one.x - other.x);
  const down = (one.height + other.height) / 2 - Math.abs(one.y - other.y);
  return across > 0 && down > 0 ? across * down : 0;
}

/** @param {Box} box @param {Spot} spot */
export function holds({ x, y, width, height }, [spotX, spotY]) {
  return Math.abs(spotX - x) < width / 2 && Math.abs(spotY - y) < height / 2;
}

/**
 * Spots a few pixels apart on a curve, whose middle lies `bend` to the right of the straight way.
 * @param {Box} from @param {Box} to @param {number} bend @returns {Spot[]}
 */
export function curve(from, to, bend) {
  const [across, down] = [to.x - from.x, to.y - from.y];
  const length = Math.hypot(across, down) || 1;
  const count = Math.min(120, Math.ceil(length / 3));
  return Array.from({ length: count + 1 }, (_, i) => {
    const share = i / count;
    const aside = (4 * share * (1 - share) * bend) / length;
    return [from.x + share * across - aside * down, from.y + share * down + aside * across];
  });
}

/** A circle that leans against a pill, on that side. @param {Box} pill @param {number} angle @returns {Spot[]} */
export function loop(pill, angle) {
  const radius = Math.max(12, pill.height * 0.36);
  const [x, y] = beside(pill, angle, radius * 0.45);
  return Array.from({ length: 41 }, (_, i) => {
    const turn = angle + Math.PI + (i / 40) * 2 * Math.PI;
    return [x + radius * Math.cos(turn), y + radius * Math.sin(turn)];
  });
}

/** The spot that far outside a pill, on that side. @param {Box} pill @param {number} angle @param {number} gap */
export function beside({ x, y, width, height }, angle, gap) {
  const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
  return [
    x + (cos * (width - height)) / 2 + cos * (height / 2 + gap),
    y + sin * (height / 2 + gap),
  ];
}
