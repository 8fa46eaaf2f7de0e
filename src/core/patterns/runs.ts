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

/** The same cells in reading order, with no overlap. */
export function sortRuns(runs: Runs, count: number): Runs {
  const [xs, ys, ends] = [
    new Float64Array(count),
    new Float64Array(count),
    new Float64Array(count),
  ];
  let next = 0;
  runs((x, y, length) => {
    xs[next] = x;
    ys[next] = y;
    ends[next++] = x + length;
  });
  const order = new Uint32Array(count)
    .map((_, index) => index)
    .sort((a, b) => ys[a]! - ys[b]! || xs[a]! - xs[b]!);
  return (visit) => {
    let [row, covered] = [NaN, 0];
    for (const index of order) {
      const x = ys[index] === row ? Math.max(xs[index]!, covered) : xs[index]!;
      if (x >= ends[index]!) continue;
      row = ys[index]!;
      covered = ends[index]!;
      visit(x, row, covered - x);
    }
  };
}
