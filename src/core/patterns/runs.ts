import { checkCell, checkInteger, checkListable } from "../checks.js";
import { rectBetween, type Cell, type Rect } from "../rect.js";

/** Receives `length` live cells in a row, from x rightwards. */
export type RunVisitor = (x: number, y: number, length: number) => void;

/**
 * A set of cells as a function, which replays the same runs whenever it is called.
 * Readers, patterns and worlds hand cells to each other this way, with no object for a cell.
 */
export type Runs = (visit: RunVisitor) => void;

export const runsOfCells =
  (cells: readonly Cell[]): Runs =>
  (visit) => {
    for (const [x, y] of cells) visit(x, y, 1);
  };

export const moveRuns =
  (runs: Runs, dx: number, dy: number): Runs =>
  (visit) =>
    runs((x, y, length) => visit(x + dx, y + dy, length));

export interface RunMeasurements {
  bounds: Rect | null;
  count: number;
  /** The cells in them. Where runs overlap, some count twice. */
  cells: number;
  /** Whether the runs come in reading order, with no overlap. */
  ordered: boolean;
}

/** Measures runs, and refuses those beyond the limits before anything is allocated for them. */
export function measureRuns(runs: Runs): RunMeasurements {
  let [left, top, right, bottom] = [Infinity, Infinity, -Infinity, -Infinity];
  let [count, cells, lastEnd] = [0, 0, 0];
  let ordered = true;
  runs((x, y, length) => {
    checkListable((cells += length));
    if (y < bottom || (y === bottom && x < lastEnd)) ordered = false;
    lastEnd = x + length;
    if (x < left) left = x;
    if (y < top) top = y;
    if (lastEnd > right) right = lastEnd;
    if (y > bottom) bottom = y;
    count++;
  });
  if (!count) return { bounds: null, count, cells, ordered };
  const bounds = rectBetween(left, top, right, bottom + 1);
  checkCell(left, top);
  checkCell(right, bottom);
  checkInteger("A pattern's extent", Math.max(bounds.width, bounds.height));
  return { bounds, count, cells, ordered };
}

/** The rows that may have runs, in order, and the way to a row's place among them. */
function listRows(runs: Runs, count: number, { y: top, height }: Rect) {
  const rows = new Float64Array(Math.min(height, count));
  if (height <= count) {
    for (let row = 0; row < height; row++) rows[row] = top + row;
    return { rows, placeOf: (y: number) => y - top };
  }
  let next = 0;
  runs((_, y) => (rows[next++] = y));
  rows.sort();
  function placeOf(y: number): number {
    let low = 0;
    for (let high = count; low < high;) {
      const middle = (low + high) >> 1;
      if (rows[middle]! < y) low = middle + 1;
      else high = middle;
    }
    return low;
  }
  return { rows, placeOf };
}

/**
 * The same cells in reading order, with no overlap. Runs are dealt into rows, and a row's starts
 * and ends are sorted apart: that covers the same cells, and needs no slow comparing function.
 */
export function sortRuns(runs: Runs, count: number, bounds: Rect): Runs {
  const { rows, placeOf } = listRows(runs, count, bounds);
  // First each row's count, then where it ends in the lists, and at last where it begins.
  const firsts = new Uint32Array(rows.length + 1);
  runs((_, y) => firsts[placeOf(y)]!++);
  for (let row = 1; row <= rows.length; row++) firsts[row]! += firsts[row - 1]!;
  const Columns = bounds.width < 2 ** 32 ? Uint32Array : Float64Array;
  const [starts, ends] = [new Columns(count), new Columns(count)];
  runs((x, y, length) => {
    const at = --firsts[placeOf(y)]!;
    starts[at] = x - bounds.x;
    ends[at] = starts[at]! + length;
  });
  return (visit) =>
    rows.forEach((y, row) => {
      const [from, to] = [firsts[row]!, firsts[row + 1]!];
      if (to - from > 1) for (const list of [starts, ends]) list.subarray(from, to).sort();
      for (let at = from, covered = 0; at < to; covered = ends[at++]!) {
        const x = Math.max(starts[at]!, covered);
        if (x < ends[at]!) visit(bounds.x + x, y, ends[at]! - x);
      }
    });
}
