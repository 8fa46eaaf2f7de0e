import { checkInteger } from "../checks.js";
import type { Rect } from "../rect.js";
import type { RunMeasurements, Runs } from "./runs.js";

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
function sortLiveRuns(runs: Runs, count: number, bounds: Rect): Runs {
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

/** The same cells in reading order, with no overlap. Of two states for one cell, the lower stays. */
export function sortRuns(runs: Runs, { bounds, count, cells }: RunMeasurements): Runs {
  let hasStates = false;
  runs((_x, _y, _length, state = 1) => (hasStates ||= state > 1));
  if (!hasStates) return sortLiveRuns(runs, count, bounds!);

  // Each cell is sorted as a row of 256, of which its state says which one is alive.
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
