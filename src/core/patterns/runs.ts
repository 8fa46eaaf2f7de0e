import { checkCell, checkInteger, checkListable } from "../checks.js";
import { rectBetween, type LiveCell, type Rect } from "../rect.js";

/** Receives `length` cells of a row, from x to the right. `state` defaults to 1. */
export type RunVisitor = (x: number, y: number, length: number, state?: number) => void;

/**
 * A set of cells as a function, which visits the same runs each time that it is called. Readers,
 * patterns and worlds pass cells this way, so that no cell needs an object.
 */
export type Runs = (visit: RunVisitor) => void;

export const runsOfCells =
  (cells: readonly LiveCell[]): Runs =>
  (visit) => {
    for (const [x, y, state] of cells) visit(x, y, 1, state);
  };

export const moveRuns =
  (runs: Runs, dx: number, dy: number): Runs =>
  (visit) =>
    runs((x, y, length, state) => visit(x + dx, y + dy, length, state));

export interface RunMeasurements {
  bounds: Rect | null;
  count: number;
  /** The total length of the runs. Cells in overlapping runs count more than once. */
  cells: number;
  /** Whether the runs come in reading order, with no overlap. */
  ordered: boolean;
}

/** Measures runs. Throws if they exceed the limits, before any memory is allocated for them. */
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
