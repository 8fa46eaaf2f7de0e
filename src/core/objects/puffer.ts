// A puffer's engine is the unstable part that is farthest from the start. The search waits for a
// patch of the engine to appear again. It then compares the whole front, which is the last third of
// the distance traveled.
import { COPY_COST, forEachItem, READ_COST, type Task } from "../task.js";
import { placedAt, placeOf } from "../live-cells.js";
import { squareAround, type Cell, type LiveCell } from "../rect.js";
import type { BaseWorld } from "../world/base-world.js";
import { cellsOf, holds, listLiveCells } from "./cell-lists.js";
import type { Classification } from "./classification.js";
import type { Cluster } from "./clusters.js";
import { fold } from "./find-objects.js";
import { isShip, largestObject } from "./motion.js";
import { stepped } from "../world/stepped.js";

const PATCH_RADIUS = 8;
/**
 * A front must have traveled for `MIN_LAPS` periods, and for `MIN_DISTANCE` times the rule's range.
 */
const MIN_LAPS = 4;
const MIN_DISTANCE = 32;

/** After this many generations, a trail that repeats is accepted even if it has not settled. */
const MAX_SETTLING_GENERATIONS = 1000;

interface Stride {
  readonly period: number;
  readonly dx: number;
  readonly dy: number;
}

export function* detectPuffer(
  world: BaseWorld,
  unfolded: readonly Cluster[],
  start: Cell,
): Task<Classification | undefined> {
  const clusters: Cluster[] = [];
  yield* forEachItem(unfolded, (2 * COPY_COST * world.population) / unfolded.length, (cluster) => {
    const cells = cluster.cells.map((cell) => placedAt(cell, ...fold(world, cell[0], cell[1])!));
    clusters.push({ ...cluster, cells });
  });
  const distance = ([x, y]: LiveCell) => Math.hypot(x - start[0], y - start[1]);
  const unstable = cellsOf(clusters.filter(({ motion }) => !motion));
  if (!unstable.length) return;
  const tip = placeOf(
    unstable.reduce((best, cell) => (distance(cell) > distance(best) ? cell : best)),
  );
  const patch = patchAround(world, tip);

  for (let period = 1, later = world; period * MIN_LAPS <= world.generation; period++) {
    later = yield* stepped(later);
    // The front cannot move much faster than its average speed so far.
    const reach = Math.min(
      period * world.setup.rule.range,
      Math.ceil((2 * period * distance(tip)) / world.generation),
    );
    for (const [dx, dy] of yield* findPatch(later, patch, reach)) {
      const stride = { period, dx, dy };
      if (yield* leavesSomething(world, later, clusters, tip, stride))
        return classifyPuffer(world, tip, stride);
    }
  }
}

/** Returns the offsets, up to `reach` cells, at which the world contains the patch. */
function* findPatch(world: BaseWorld, patch: readonly LiveCell[], reach: number): Task<Cell[]> {
  const [left, top] = patch[0]!;
  const moves: Cell[] = [];
  let reads = 0;
  world.runs(squareAround([left, top], reach))((start, row, length) => {
    for (let dx = start - left, dy = row - top; length--; dx++) {
      const differs = patch.findIndex(([x, y, state]) => world.read(x + dx, y + dy) !== state);
      reads += differs < 0 ? patch.length : differs + 1;
      if (differs < 0) moves.push([dx, dy]);
    }
  });
  yield { cost: READ_COST * reads };
  return moves;
}

/**
 * Whether the population grows without falling back, given its value in each generation. This rules
 * out replicators: their front also repeats for a while, but their population falls each time that
 * their age doubles.
 */
export function keepsGrowing(populations: readonly number[]): boolean {
  const last = populations.length - 1;
  const minUpTo = (end: number) =>
    populations.slice((end >> 1) + 1, end + 1).reduce((a, b) => Math.min(a, b), Infinity);
  return minUpTo(last) > minUpTo(last >> 1);
}

/**
 * Returns the cells around a position, nearest first. Dead cells are included, or the patch would
 * match anywhere in a solid area.
 */
function patchAround(world: BaseWorld, [x, y]: Cell): LiveCell[] {
  const offsets = Array.from({ length: 2 * PATCH_RADIUS + 1 }, (_, index) => index - PATCH_RADIUS);
  return offsets
    .flatMap((dy) => offsets.map((dx): Cell => [dx, dy]))
    .sort((a, b) => Math.hypot(...a) - Math.hypot(...b))
    .map(([dx, dy]) => [x + dx, y + dy, world.read(x + dx, y + dy)]);
}

/** Returns a function that tells how far a cell lies behind the tip, in periods of travel. */
const lagBehind =
  (tip: Cell, { dx, dy }: Stride) =>
  ([x, y]: LiveCell) =>
    ((tip[0] - x) * dx + (tip[1] - y) * dy) / (dx * dx + dy * dy);

/** Whether the front repeats after one stride, and leaves a trail that also repeats. */
function* leavesSomething(
  world: BaseWorld,
  later: BaseWorld,
  clusters: readonly Cluster[],
  tip: Cell,
  stride: Stride,
): Task<boolean> {
  const { period, dx, dy } = stride;
  const laps = world.generation / period;
  if (laps * Math.hypot(dx, dy) < MIN_DISTANCE * world.setup.rule.range) return false;
  const [lag, depth] = [lagBehind(tip, stride), laps / 3];

  let [allRecur, hasTrail, isTrailSettled] = [true, false, true];
  for (const { cells, motion, isFragment } of clusters) {
    yield { cost: READ_COST * cells.length };
    const inFront = cells.filter((cell) => lag(cell) < depth);
    if (!(yield* holds(later, inFront, dx, dy))) {
      // Ships that were emitted at the start do not matter once they are moving away from the
      // front.
      const [x, y] = cells[0]!;
      const parting =
        isShip(motion) &&
        (x - tip[0]) * (motion.dx / motion.period - dx / period) +
          (y - tip[1]) * (motion.dy / motion.period - dy / period) >
          0;
      if (!parting) return false;
    } else if (inFront.some((cell) => Math.abs(lag(cell)) > depth * 0.75)) {
      // Ships that move with the front are not a trail. Unstable debris may still settle with a
      // longer period.
      hasTrail ||=
        !motion ||
        motion.dx * period !== dx * motion.period ||
        motion.dy * period !== dy * motion.period;
      isTrailSettled &&= !!(motion || isFragment || cells.length > largestObject(world.setup.rule));
    }
    allRecur &&= yield* holds(later, cells, dx, dy);
  }
  return (
    (allRecur || (hasTrail && (isTrailSettled || world.generation >= MAX_SETTLING_GENERATIONS))) &&
    (yield* stepped(later, period)).population > world.population
  );
}

function classifyPuffer(world: BaseWorld, tip: Cell, stride: Stride): Classification {
  const { period, dx, dy } = stride;
  return {
    kind: "puffer",
    ...stride,
    *holdsAt(earlier) {
      const laps = (world.generation - earlier.generation) / period;
      const engine = squareAround(
        [Math.round(tip[0] - laps * dx), Math.round(tip[1] - laps * dy)],
        4 * PATCH_RADIUS,
      );
      const cells = yield* listLiveCells(earlier, engine);
      return cells.length > 0 && (yield* holds(yield* stepped(earlier, period), cells, dx, dy));
    },
  };
}
