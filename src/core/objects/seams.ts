// Where to cut a torus or tube open. The choice depends on the cells alone, and not on where they lie.
import { hashInteger } from "../bits.js";
import { READ_COST, withinBudget, type Task } from "../budget.js";
import { endlessAxes } from "../rules/board.js";
import type { BaseWorld } from "../world/base-world.js";
import { TOUCHING } from "./find-objects.js";
import { stepped } from "./stepped.js";

/** A band of empty columns, or of empty rows. */
export interface Gap {
  /** The first line after the gap. */
  readonly end: number;
  /** The distance between the lines on either side, which is 1 if they are adjacent. */
  readonly width: number;
  /** Whether the cells on either side are too far apart to act on each other. */
  readonly isOpen: boolean;
}

/** The gap to cut at along each axis. An axis without an end has none. */
export type Cuts = readonly (Gap | undefined)[];

/** About 30 ms. */
const MAX_COST = 3e6;
const GENERATIONS_PER_SAMPLE = 4;
/** A gap that is far narrower than the widest lies within the pattern, as between the blocks of a trail. */
const MIN_RIVAL_SHARE = 1 / 6;
/** So many lines after a gap decide between gaps of one width. */
const HASHED_LINES = 64;

/**
 * Chooses the gap that is wider than half the board, or else the one that stays open longest as the
 * world runs. A gap inside a gun or shuttle soon closes. Other boards and empty ones have no cuts.
 */
export function* findCuts(first: BaseWorld): Task<Cuts | undefined> {
  const { board, rule } = first.setup;
  if (!first.population || board.shift || (board.edges !== "torus" && board.edges !== "tube"))
    return;
  /** For each column, and each row, the cells that it has had. */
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
      if (world === first) minWidths[axis] = (widest?.width ?? 0) * MIN_RIVAL_SHARE;
      const rivals = gaps.filter(({ isOpen, width }) => isOpen && width >= minWidths[axis]!);
      if (world === first || rivals.length) cuts[axis] = widest;
      if (rivals.length < 2 || widest!.width > counts[axis]!.length / 2) undecided.delete(axis);
    }
  }

  function* watch(): Task {
    // A glider goes all round the board in this many samples.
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
    const width = end - (lines[at - 1] ?? lines.at(-1) - counts.length);
    return { end, width, isOpen: width > reach };
  });
}

function pickWidest(gaps: readonly Gap[], counts: Int32Array): Gap | undefined {
  const most = gaps.reduce((most, { width }) => Math.max(most, width), 0);
  const widest = gaps.filter(({ width }) => width === most);
  const hashes = widest.map(({ end }) => {
    let hash = 0;
    for (let line = end; line < end + HASHED_LINES; line++)
      hash = hashInteger(hash + counts[line % counts.length]!);
    return hash;
  });
  return widest[hashes.indexOf(Math.max(...hashes))];
}
