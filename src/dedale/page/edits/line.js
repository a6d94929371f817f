/** The line of cells that a drag goes through. */

/** @typedef {import("../board/pointer.js").Point} Point */

/** A line of cells in which each shares a side with the next, so that a fast drag leaves no gap. @param {Point} from @param {Point} to */
export function cellsBetween(from, to) {
  let [row, col] = [Math.floor(from.row), Math.floor(from.col)];
  const [down, right] = [Math.floor(to.row) - row, Math.floor(to.col) - col];
  const cells = [[row, col]];
  for (let rows = 0, cols = 0; rows < Math.abs(down) || cols < Math.abs(right); ) {
    if ((rows + 0.5) * Math.abs(right) < (cols + 0.5) * Math.abs(down)) {
      row += Math.sign(down);
      rows++;
    } else {
      col += Math.sign(right);
      cols++;
    }
    cells.push([row, col]);
  }
  return cells;
}
