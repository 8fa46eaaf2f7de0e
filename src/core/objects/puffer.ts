// A puffer's engine is the restless part that is furthest from the start. Wherever a patch of it
// turns up again, the whole front is compared, back to a third of the way that it has come.
import { placedAt, placeOf } from "../live-cells.js";
import { squareAround, type Cell, type LiveCell } from "../rect.js";
import type { Work } from "../work.js";
import { BaseWorld } from "../world/base-world.js";
import { cellsOf, holds, liveCellsOf, type Cluster } from "./clusters.js";
import { fold } from "./find-objects.js";
import { isShip, largestObject } from "./motion.js";
import { stepped, type Classification } from "./classification.js";

const PATCH_RADIUS = 8;
/** A front must have come at least so many periods, and so many of the rule's ranges. */
const MIN_LAPS = 4;
const MIN_DISTANCE = 32;

/** After so many generations, a wake that recurs is believed even if it still smokes. */
const MAX_SMOKE = 1000;

interface Stride {
  readonly period: number;
  readonly dx: number;
  readonly dy: number;
}

export function* detectPuffer(
  world: BaseWorld,
  unfolded: readonly Cluster[],
  start: Cell,
): Work<Classification | undefined> {
  const clusters = unfolded.map((cluster) => ({
    ...cluster,
    cells: cluster.cells.map((cell) => placedAt(cell, ...fold(world, cell[0], cell[1])!)),
  }));
  const distance = ([x, y]: LiveCell) => Math.hypot(x - start[0], y - start[1]);
  const restless = cellsOf(clusters.filter(({ motion }) => !motion));
  if (!restless.length) return;
  const tip = placeOf(
    restless.reduce((best, cell) => (distance(cell) > distance(best) ? cell : best)),
  );
  const patch = patchAround(world, tip);

  for (
    let period = 1, later = world.step();
    period * MIN_LAPS <= world.generation;
    period++, later = later.step()
  ) {
    const strides: Stride[] = [];
    // The front cannot have been going much faster than it has come.
    const reach = Math.min(
      period * world.setup.rule.range,
      Math.ceil((2 * period * distance(tip)) / world.generation),
    );
    later.runs(squareAround(tip, reach))((x, y, length) => {
      for (let dx = x - tip[0]; length--; dx++) {
        if (holds(later, patch, dx, y - tip[1])) strides.push({ period, dx, dy: y - tip[1] });
      }
    });
    for (const stride of strides) {
      if (leavesSomething(world, later, clusters, tip, stride))
        return classifyPuffer(world, tip, stride);
      yield;
    }
    yield;
  }
}

/** The cells round a place, nearest first. Without the dead ones it would turn up anywhere in a solid body. */
function patchAround(world: BaseWorld, [x, y]: Cell): LiveCell[] {
  const offsets = Array.from({ length: 2 * PATCH_RADIUS + 1 }, (_, index) => index - PATCH_RADIUS);
  return offsets
    .flatMap((dy) => offsets.map((dx): Cell => [dx, dy]))
    .sort((a, b) => Math.hypot(...a) - Math.hypot(...b))
    .map(([dx, dy]) => [x + dx, y + dy, world.read(x + dx, y + dy)]);
}

/** Tells how many periods' travel a cell lies behind the tip. */
const lagBehind =
  (tip: Cell, { dx, dy }: Stride) =>
  ([x, y]: LiveCell) =>
    ((tip[0] - x) * dx + (tip[1] - y) * dy) / (dx * dx + dy * dy);

/** Whether the front recurs after a stride, and has something behind it that does too. */
function leavesSomething(
  world: BaseWorld,
  later: BaseWorld,
  clusters: readonly Cluster[],
  tip: Cell,
  stride: Stride,
): boolean {
  const { period, dx, dy } = stride;
  const laps = world.generation / period;
  if (laps * Math.hypot(dx, dy) < MIN_DISTANCE * world.setup.rule.range) return false;
  const [lag, depth] = [lagBehind(tip, stride), laps / 3];

  let [allRecur, hasWake, isWakeCalm] = [true, false, true];
  for (const { cells, motion, isFragment } of clusters) {
    const inFront = cells.filter((cell) => lag(cell) < depth);
    if (!holds(later, inFront, dx, dy)) {
      // Ships from an untidy start do not matter, once they are drawing away.
      const [x, y] = cells[0]!;
      const parting =
        isShip(motion) &&
        (x - tip[0]) * (motion.dx / motion.period - dx / period) +
          (y - tip[1]) * (motion.dy / motion.period - dy / period) >
          0;
      if (!parting) return false;
    } else if (inFront.some((cell) => Math.abs(lag(cell)) > depth * 0.75)) {
      // Ships that keep pace are an escort. Smoke may yet settle with a longer period.
      hasWake ||=
        !motion ||
        motion.dx * period !== dx * motion.period ||
        motion.dy * period !== dy * motion.period;
      isWakeCalm &&= !!(motion || isFragment || cells.length > largestObject(world.setup.rule));
    }
    allRecur &&= holds(later, cells, dx, dy);
  }
  return (
    (allRecur || (hasWake && (isWakeCalm || world.generation >= MAX_SMOKE))) &&
    later.step(period).population > world.population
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
      const cells = liveCellsOf(earlier, engine);
      return cells.length > 0 && holds(yield* stepped(earlier, period), cells, dx, dy);
    },
  };
}
