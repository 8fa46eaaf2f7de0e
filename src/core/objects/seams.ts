// Chooses where to cut a torus or tube open. The choice depends only on the arrangement of the
// cells, and not on their position.
import { hashInteger } from "../bits.js";
import { READ_COST, withinBudget, type Task } from "../task.js";
import { endlessAxes } from "../rules/board.js";
import type { BaseWorld } from "../world/base-world.js";
import { TOUCHING } from "./find-objects.js";
import { stepped } from "../world/stepped.js";

/** A band of empty columns, or of empty rows. */
export interface Gap {
  /** The first line after the gap. */
  readonly end: number;
  /** The distance between the lines on either side, which is 1 if they are adjacent. */
  readonly width: number;
  /** Whether the cells on either side are too far apart to interact. */
  readonly isOpen: boolean;
}

/** The gap to cut at, for each axis. An infinite axis has none. */
export type Cuts = readonly (Gap | undefined)[];

/** The cost of about 30 ms of work. */
const MAX_COST = 3e6;
const GENERATIONS_PER_SAMPLE = 4;
/**
 * A gap that is much narrower than the widest one is inside the pattern, such as a gap between the
 * blocks of a trail.
 */
const MIN_CANDIDATE_SHARE = 1 / 6;
/** A hash of this many lines after each gap breaks the tie between gaps of equal width. */
const HASHED_LINES = 64;

/**
 * Chooses the gap that is wider than half the board, or else the gap that stays open longest as the
 * world runs. A gap inside a gun or shuttle soon closes. Returns `undefined` for an empty board,
 * and for any board but an unshifted torus or tube.
 */
export function* findCuts(first: BaseWorld): Task<Cuts | undefined> {
  const { board, rule } = first.setup;
  if (!first.population || board.shift || (board.edges !== "torus" && board.edges !== "tube"))
    return;
  /** The number of live cells seen so far in each column and each row. */
  const counts = endlessAxes(board).map(
    (isEndless, axis) => new Int32Array(isEndless ? 0 : axis ? board.height : board.width),
  );
  const cuts: (Gap | undefined)[] = [];
  const minWidths: number[] = [];
  const undecided = new Set([0, 1]);

  function* narrow(world: BaseWorld): Task {
    const [columns, rows] = counts as [Int32Array, Int32Array];
    yield { cost: READ_COST * (world.population + columns.length + rows.length) };
    world.runs()((x, y, length) => {
      if (rows.length) rows[y]! += length;
      while (columns.length && length--) columns[x + length]!++;
    });
    for (const axis of undecided) {
      const gaps = gapsIn(counts[axis]!, TOUCHING * rule.range);
      const widest = pickWidest(gaps, counts[axis]!);
      if (world === first) minWidths[axis] = (widest?.width ?? 0) * MIN_CANDIDATE_SHARE;
      const candidates = gaps.filter(({ isOpen, width }) => isOpen && width >= minWidths[axis]!);
      if (world === first || candidates.length) cuts[axis] = widest;
      if (candidates.length < 2 || widest!.width > counts[axis]!.length / 2) undecided.delete(axis);
    }
  }

  function* watch(): Task {
    // A glider travels all the way around the board in this many samples.
    let samples = Math.max(...counts.map(({ length }) => length));
    for (let world = first; undecided.size && samples--;)
      yield* narrow((world = yield* stepped(world, GENERATIONS_PER_SAMPLE)));
  }

  yield* narrow(first);
  yield* withinBudget(MAX_COST, watch());
  return cuts;
}

function gapsIn(counts: Int32Array, reach: number): Gap[] {
  const lines: number[] = [];
  counts.forEach((count, line) => count && lines.push(line));
  return lines.map((end, at) => {
    const width = end - (lines[at - 1] ?? lines.at(-1)! - counts.length);
    return { end, width, isOpen: width > reach };
  });
}

function pickWidest(gaps: readonly Gap[], counts: Int32Array): Gap | undefined {
  const maxWidth = gaps.reduce((maxWidth, { width }) => Math.max(maxWidth, width), 0);
  const widest = gaps.filter(({ width }) => width === maxWidth);
  const hashes = widest.map(({ end }) => {
    let hash = 0;
    for (let line = end; line < end + HASHED_LINES; line++)
      hash = hashInteger(hash + counts[line % counts.length]!);
    return hash;
  });
  return widest[hashes.indexOf(Math.max(...hashes))];
}
