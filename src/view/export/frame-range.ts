// Which generations an animation shows.
import { checkInteger } from "../../core/checks.js";
import { stepped } from "../../core/objects/classification.js";
import { identifying } from "../../core/objects/identify.js";
import { watchRepeats, type Repeat } from "../../core/objects/repeats.js";
import { grow, union, type Rect } from "../../core/rect.js";
import { isBounded } from "../../core/rules/board.js";
import type { Work } from "../../core/work.js";
import type { BaseWorld } from "../../core/world/base-world.js";
import { alignTo, type Point } from "../geometry.js";
import { drifted } from "../interaction/tight.js";
import { checkRect } from "../interaction/views.js";
import type { ExportOptions } from "./options.js";

export interface FrameRange {
  /** The world from which ages count, and the first that is shown. */
  readonly origin: BaseWorld;
  readonly first: BaseWorld;
  readonly length: number;
  /** All the cells that it covers, seen from a view that goes along by `velocity`. */
  readonly bounds: Rect | null;
  readonly velocity: Point;
}

export const MAX_FRAMES = 1000;
const DEFAULT_FRAMES = 100;
/** A reaction that ends in ash is shown whole, and the ash for so many generations. A longer period is shown alone. */
const ASH_FRAMES = 12;
const MAX_ASH_PERIOD = 4;
/** About a second, in the units of a world's `cost`. */
const MAX_WORK = 5e7;
const WORK_PER_CELL = 5;

/** When a world comes back, if it soon does. */
function* cycleOf(first: BaseWorld): Work<Repeat | undefined> {
  const repeatOf = watchRepeats();
  const last = first.generation + 2 * MAX_FRAMES;
  for (let world = first, work = 0; world.generation <= last; world = world.step(), yield) {
    if ((work += world.frameCost + WORK_PER_CELL * world.population) > MAX_WORK) return;
    const repeat = repeatOf(world);
    if (repeat) return repeat;
  }
}

/** Ages go on changing colour for so many generations. */
const MAX_SHADED_AGE = 33;
/** The cells round a gun that show its stream, and the generations that a glider takes for each. */
const [GUN_MARGIN, GLIDER_GENERATIONS_PER_CELL] = [8, 4];

/** A gun on the plane never repeats as a whole, but does within any area once its stream has crossed that. */
function* getGunFrameRange(world: BaseWorld, view: Rect | undefined): Work<FrameRange | undefined> {
  if (isBounded(world.setup.board) || !world.bounds) return;
  const { kind, period, since } = yield* identifying(world, {
    maxGenerations: Math.min(MAX_FRAMES, Math.floor(2e6 / world.population)),
  });
  if (kind !== "gun") return;
  const bounds = view ?? grow(world.bounds, GUN_MARGIN);
  const crossing = Math.min(
    GLIDER_GENERATIONS_PER_CELL * Math.max(bounds.width, bounds.height),
    2 * MAX_FRAMES,
  );
  const first = yield* stepped(world, since + period * Math.ceil(crossing / period));
  return { origin: world, first, length: period, bounds, velocity: [0, 0] };
}

export function* getFrameRange(
  world: BaseWorld,
  generations: number | "period",
  { view, colorBy }: ExportOptions = {},
): Work<FrameRange> {
  let [first, length] = [
    world,
    generations === "period"
      ? DEFAULT_FRAMES
      : checkInteger("generations", generations, 1, MAX_FRAMES),
  ];
  const cycle = generations === "period" ? yield* cycleOf(world) : undefined;
  const ofGun =
    generations === "period" &&
    !cycle &&
    (yield* getGunFrameRange(world, view && checkRect("view", view)));
  if (ofGun) return ofGun;
  if (cycle && cycle.period <= MAX_FRAMES) {
    const { period } = cycle;
    const since = cycle.since - world.generation;
    if (since && period <= MAX_ASH_PERIOD) length = Math.min(since + ASH_FRAMES, MAX_FRAMES);
    else {
      const warmUp = colorBy === "age" ? period * Math.ceil(MAX_SHADED_AGE / period) : 0;
      [first, length] = [yield* stepped(world, since + warmUp), period];
    }
  }
  if (generations === 1)
    return { origin: world, first, length, bounds: first.bounds, velocity: [0, 0] };

  const boxes: (Rect | null)[] = [];
  let last = first;
  for (; boxes.length < length; last = last.step(), yield) boxes.push(last.bounds);
  // The view goes along with a ship that is back in its first shape, so that the loop has no seam.
  const [from, to] = [first.bounds, last.bounds];
  const isShip =
    from &&
    to &&
    !isBounded(first.setup.board) &&
    first.population === last.population &&
    first.fingerprint() === last.fingerprint();
  const velocity: Point = isShip ? [(to.x - from.x) / length, (to.y - from.y) / length] : [0, 0];
  const covered = boxes.flatMap((box, age) => (box ? drifted(box, velocity, -age) : []));
  return {
    origin: world,
    first,
    length,
    bounds: covered.length ? alignTo(1, covered.reduce(union)) : null,
    velocity,
  };
}
