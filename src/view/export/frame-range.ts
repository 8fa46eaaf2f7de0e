// Which generations an animation shows.
import { asWork, withinBudget, type Task } from "../../core/budget.js";
import { checkInteger } from "../../core/checks.js";
import { fail } from "../../core/errors.js";
import { identifying, type Identity } from "../../core/objects/identify.js";
import { chargeForRepeat, watchRepeats, type Repeat } from "../../core/objects/repeats.js";
import { stepped } from "../../core/objects/stepped.js";
import { clamp, grow, union, type Rect } from "../../core/rect.js";
import { isBounded } from "../../core/rules/board.js";
import { fillsEmptySpace } from "../../core/rules/rule.js";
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

/** The generations to show, and the cells that they must be framed by if not by their own. */
interface Clip {
  readonly first: BaseWorld;
  readonly length: number;
  readonly bounds?: Rect;
}

const STILL: Point = [0, 0];
export const MAX_FRAMES = 1000;
const DEFAULT_FRAMES = 100;
/** What a reaction leaves is shown for one period, within these limits. */
const [MIN_RESULT_FRAMES, MAX_RESULT_FRAMES] = [12, 60];
/** About a second for a small world. */
const BASE_COST = 1e8;
/** The part of that for each of the two searches for a period. */
const SEARCH_COST = 3e7;
/** A large world may go on costing so many times its first generation. */
const MAX_GROWTH = 4;

/** Ages go on changing color for so many generations. */
const MAX_SHADED_AGE = 33;
/** The cells round a gun that show its stream, and the generations that a glider takes for each. */
const [GUN_MARGIN, GLIDER_GENERATIONS_PER_CELL] = [8, 4];
/** `identify` finds no gun among more cells than this. */
const MAX_CELLS_TO_IDENTIFY = 50_000;

/**
 * With `"period"`, a pattern that already repeats, or a gun, is cut to one period. A reaction is
 * shown from `world` to its end.
 */
export function* getFrameRange(
  world: BaseWorld,
  generations: number | "period",
  options: ExportOptions = {},
): Work<FrameRange> {
  if (generations === 1)
    return { origin: world, first: world, length: 1, bounds: world.bounds, velocity: STILL };
  const length =
    generations === "period" ? undefined : checkInteger("generations", generations, 1, MAX_FRAMES);

  function* findRange(): Task<FrameRange> {
    const clip = length ? { first: world, length } : yield* findLoop(world, options);
    const framing = clip.bounds ? { bounds: clip.bounds, velocity: STILL } : yield* frameClip(clip);
    return { origin: world, ...clip, ...framing };
  }
  const budget = BASE_COST + MAX_GROWTH * (length ?? MAX_FRAMES) * world.frameCost;
  return (
    (yield* asWork(withinBudget(budget, findRange()))) ??
    fail("too-large", "The pattern grows too large to animate for so long. Give fewer generations.")
  );
}

function* findLoop(world: BaseWorld, { view, colorBy }: ExportOptions): Task<Clip> {
  const cycle = yield* withinBudget(SEARCH_COST, findCycle(world));
  const since = cycle && cycle.since - world.generation;
  // On the plane, a gun never repeats as a whole, and neither does ash with ships that leave it.
  const identity = since === 0 ? undefined : yield* withinBudget(SEARCH_COST, identifySoon(world));
  // A gun may lack a few sparks at first. One that takes longer to start is being built.
  const isGun = identity?.kind === "gun" && identity.since < identity.period;

  if (!cycle) {
    if (isGun && !isBounded(world.setup.board))
      return yield* clipGun(world, identity, view && checkRect("view", view));
    if (!identity?.since || identity.kind === "unsettled" || identity.kind === "puffer")
      return { first: world, length: DEFAULT_FRAMES };
    // On a board, ships may come round again, and so the end on the plane is only a lower bound.
    const least = isBounded(world.setup.board) ? DEFAULT_FRAMES : 0;
    return clipReaction(world, identity.since, identity.period || MAX_RESULT_FRAMES, least);
  }
  const { period } = cycle;
  // A gun that its own stream destroys is a reaction.
  if (since && !(isGun && period % identity.period === 0))
    return clipReaction(world, since, period);
  if (period > MAX_FRAMES) return { first: world, length: DEFAULT_FRAMES };
  const warmUp = colorBy === "age" ? period * Math.ceil(MAX_SHADED_AGE / period) : 0;
  return { first: yield* stepped(world, since! + warmUp), length: period };
}

/** When a world comes back, if it soon does. */
function* findCycle(first: BaseWorld): Task<Repeat | undefined> {
  const repeatOf = watchRepeats();
  const last = first.generation + 2 * MAX_FRAMES;
  for (let world = first; world.generation <= last; world = yield* stepped(world)) {
    yield chargeForRepeat(world);
    const repeat = repeatOf(world);
    if (repeat) return repeat;
  }
}

function* identifySoon(world: BaseWorld): Task<Identity | undefined> {
  if (world.population > MAX_CELLS_TO_IDENTIFY || fillsEmptySpace(world.setup.rule)) return;
  return yield* identifying(world, { maxGenerations: MAX_FRAMES });
}

function clipReaction(first: BaseWorld, duration: number, period: number, least = 0): Clip {
  const length = duration + clamp(period, MIN_RESULT_FRAMES, MAX_RESULT_FRAMES);
  return { first, length: clamp(length, least, MAX_FRAMES) };
}

/** A gun repeats within any area once its stream has crossed that. */
function* clipGun(
  world: BaseWorld,
  { period, since }: Identity,
  bounds = grow(world.bounds!, GUN_MARGIN),
): Task<Clip> {
  const crossing = Math.min(
    GLIDER_GENERATIONS_PER_CELL * Math.max(bounds.width, bounds.height),
    2 * MAX_FRAMES,
  );
  const first = yield* stepped(world, since + period * Math.ceil(crossing / period));
  return { first, length: period, bounds };
}

function* frameClip({ first, length }: Clip): Task<Pick<FrameRange, "bounds" | "velocity">> {
  const boxes: (Rect | null)[] = [];
  let last = first;
  for (; boxes.length < length; last = yield* stepped(last)) boxes.push(last.bounds);
  // The view goes along with a ship that is back in its first shape, so that the loop has no seam.
  const [from, to] = [first.bounds, last.bounds];
  const isShip =
    from &&
    to &&
    !isBounded(first.setup.board) &&
    first.population === last.population &&
    first.fingerprint() === last.fingerprint();
  const velocity: Point = isShip ? [(to.x - from.x) / length, (to.y - from.y) / length] : STILL;
  const covered = boxes.flatMap((box, age) => (box ? drifted(box, velocity, -age) : []));
  return { bounds: covered.length ? alignTo(1, covered.reduce(union)) : null, velocity };
}
