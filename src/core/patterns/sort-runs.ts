import { checkInteger } from "../checks.js";
import type { Rect } from "../rect.js";
import type { RunMeasurements, Runs } from "./runs.js";

/** Returns the sorted rows that may have runs, and a function that finds the index of a row. */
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
 * Returns the same cells in reading order, without overlap. Runs are bucketed by row, and each
 * row's starts and ends are sorted separately. That covers the same cells, and avoids a slow
 * comparison function.
 */
function sortLiveRuns(runs: Runs, count: number, bounds: Rect): Runs {
  const { rows, placeOf } = listRows(runs, count, bounds);
  // `firsts` holds each row's count at first, then its end in the lists, and finally its start.
  const firsts = new Uint32Array(rows.length + 1);
  runs((_, y) => firsts[placeOf(y)]!++);
  for (let row = 1; row <= rows.length; row++) firsts[row]! += firsts[row - 1]!;
  const Columns = bounds.width < 2 ** 32 ? Uint32Array : Float64Array;
  const [starts, ends] = [new Columns(count), new Columns(count)];
  runs((x, y, length) => {
    const at = --firsts[placeOf(y)]!;
    starts[at] = x - bounds.x;
    ends[at] = starts[at] + length;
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

const STATES = 256;

/**
 * Returns the same cells in reading order, without overlap. If a cell has two states, the lower one
 * is kept.
 */
export function sortRuns(runs: Runs, { bounds, count, cells }: RunMeasurements): Runs {
  let hasStates = false;
  runs((_x, _y, _length, state = 1) => (hasStates ||= state > 1));
  if (!hasStates) return sortLiveRuns(runs, count, bounds!);

  // To reuse the two-state sort, each cell becomes 256 columns, and its state selects the live
  // column.
  const { x: left } = bounds!;
  const width =
    checkInteger("The width of a pattern with states", bounds!.width, 0, 2 ** 44) * STATES;
  const spread: Runs = (visit) =>
    runs((x, y, length, state = 1) => {
      for (let at = x - left; length--; at++) visit(at * STATES + state, y, 1);
    });
  const sorted = sortLiveRuns(spread, cells, { ...bounds!, x: 0, width });
  return (visit) => {
    let [lastX, lastY] = [NaN, NaN];
    sorted((place, y) => {
      const x = left + Math.floor(place / STATES);
      if (x !== lastX || y !== lastY) visit((lastX = x), (lastY = y), 1, place % STATES);
    });
  };
}
