// Chooses which generations an animation shows. A "reaction" here is a pattern that changes for
// some time before it repeats or dies out.
import { withinBudget, type Task } from "../../core/task.js";
import { checkInteger } from "../../core/checks.js";
import { fail } from "../../core/errors.js";
import { identifying, type Identity } from "../../core/objects/identify.js";
import { chargeForRepeat, watchRepeats, type Repeat } from "../../core/objects/repeats.js";
import { stepped } from "../../core/world/stepped.js";
import { clamp, grow, union, type Rect } from "../../core/rect.js";
import { isBounded } from "../../core/rules/board.js";
import { fillsEmptySpace } from "../../core/rules/rule.js";
import type { BaseWorld } from "../../core/world/base-world.js";
import { alignTo, type Point } from "../geometry.js";
import { drifted } from "../interaction/tight.js";
import { checkRect } from "../interaction/views.js";
import type { ExportOptions } from "./options.js";

export interface FrameRange {
  /**
   * `origin` is the world from which cell ages are counted, and `first` is the first world shown.
   */
  readonly origin: BaseWorld;
  readonly first: BaseWorld;
  readonly length: number;
  /** The area that all frames cover, as seen from a view that moves at `velocity`. */
  readonly bounds: Rect | null;
  readonly velocity: Point;
  /** Whether the generations after the last frame look like the frames again, without end. */
  readonly repeats?: boolean;
}

interface RangeOptions extends ExportOptions {
  /** Whether the view stands still, even for a spaceship. */
  readonly isFixed?: boolean;
  /** The generation from which cells are followed. A loop must not skip it, or return to before it. */
  readonly followFrom?: number;
  /** The budget for stepping through the frames. With it, `"period"` shows as many as fit. */
  readonly maxCost?: number;
}

/** The generations to show. If `bounds` is set, it replaces the bounds of the live cells. */
interface Clip {
  readonly first: BaseWorld;
  readonly length: number;
  readonly bounds?: Rect;
}

const STILL: Point = [0, 0];
export const MAX_FRAMES = 1000;
const DEFAULT_FRAMES = 100;
/** The final state of a reaction is shown for one period, clamped to these numbers of frames. */
const [MIN_RESULT_FRAMES, MAX_RESULT_FRAMES] = [12, 60];
/** The base work budget, which is about one second for a small world. */
const BASE_COST = 1e8;
/** The budget for each search for a period, and for reaching the start of the loop. */
const SEARCH_COST = 3e7;
/**
 * Each frame adds this multiple of the first generation's cost to the budget, which allows for
 * large worlds.
 */
const MAX_GROWTH = 4;

/** Under `colorBy: "age"`, a cell's color stops changing by this age. */
const MAX_SHADED_AGE = 33;
/**
 * A gun is a pattern that emits gliders. These are the margin in cells that shows its stream, and
 * the generations that a glider takes to move one cell.
 */
const [GUN_MARGIN, GLIDER_GENERATIONS_PER_CELL] = [8, 4];
/** `identify` cannot find a gun in a larger population. */
const MAX_CELLS_TO_IDENTIFY = 50_000;

/**
 * Returns the frames to show. With `"period"`, a gun or a pattern that already repeats is shown for
 * one period, and a reaction is shown from `world` to its end.
 */
export function* getFrameRange(
  world: BaseWorld,
  generations: number | "period",
  options: RangeOptions = {},
): Task<FrameRange> {
  if (generations === 1)
    return { origin: world, first: world, length: 1, bounds: world.bounds, velocity: STILL };
  const length =
    generations === "period" ? undefined : checkInteger("generations", generations, 1, MAX_FRAMES);

  let clip = length ? { first: world, length } : yield* findLoop(world, options);
  const wait = (options.followFrom ?? NaN) - world.generation;
  if (!length && (wait > 0 || (wait <= 0 && clip.first !== world)))
    clip = { first: world, length: clamp(wait + DEFAULT_FRAMES, DEFAULT_FRAMES, MAX_FRAMES) };
  if (clip.bounds)
    return { origin: world, ...clip, bounds: clip.bounds, velocity: STILL, repeats: true };

  const { maxCost, isFixed } = options;
  const budget = maxCost ?? BASE_COST + MAX_GROWTH * (length ?? MAX_FRAMES) * world.frameCost;
  const range = yield* frameClip(clip, budget, isFixed);
  if (range.length < clip.length && (length || !maxCost)) {
    fail(
      "too-large",
      `The pattern is too large to animate for ${length ? `${length} generations` : "a whole period"}. Use fewer generations.`,
    );
  }
  return { origin: world, ...range };
}

function* findLoop(world: BaseWorld, { view, colorBy }: ExportOptions): Task<Clip> {
  const cycle = yield* withinBudget(SEARCH_COST, findCycle(world));
  const since = cycle && cycle.since - world.generation;
  // On the plane, a world never repeats as a whole if it has a gun, or spaceships that leave other
  // objects behind.
  const identity = since === 0 ? undefined : yield* withinBudget(SEARCH_COST, identifySoon(world));
  // A gun may differ slightly in its first period. If it takes longer to start, it counts as a
  // reaction.
  const isGun = identity?.kind === "gun" && identity.since < identity.period;

  if (!cycle) {
    if (isGun && !isBounded(world.setup.board)) {
      const gun = clipGun(world, identity, view && checkRect("view", view));
      return (yield* withinBudget(SEARCH_COST, gun)) ?? { first: world, length: DEFAULT_FRAMES };
    }
    if (!identity?.since || identity.kind === "unsettled" || identity.kind === "puffer")
      return { first: world, length: DEFAULT_FRAMES };
    // On a bounded board, spaceships may wrap around and collide, so the duration on the plane is
    // only a lower bound.
    const minFrames = isBounded(world.setup.board) ? DEFAULT_FRAMES : 0;
    return clipReaction(world, identity.since, identity.period || MAX_RESULT_FRAMES, minFrames);
  }
  const { period } = cycle;
  // A gun that is destroyed by its own gliders counts as a reaction.
  if (since && !(isGun && period % identity.period === 0))
    return clipReaction(world, since, period);
  if (period > MAX_FRAMES) return { first: world, length: DEFAULT_FRAMES };
  const warmUp = colorBy === "age" ? period * Math.ceil(MAX_SHADED_AGE / period) : 0;
  const first = yield* withinBudget(SEARCH_COST, stepped(world, since! + warmUp));
  return { first: first ?? world, length: period };
}

/** Returns the world's first repetition, if it occurs within `2 * MAX_FRAMES` generations. */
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

function clipReaction(first: BaseWorld, duration: number, period: number, minFrames = 0): Clip {
  const length = duration + clamp(period, MIN_RESULT_FRAMES, MAX_RESULT_FRAMES);
  return { first, length: clamp(length, minFrames, MAX_FRAMES) };
}

/**
 * Returns one period of a gun. The picture repeats once the gun's gliders have crossed `bounds`.
 */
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

/** Steps through as much of a clip as the budget allows, and finds the area that it covers. */
function* frameClip(
  { first, length }: Clip,
  budget: number,
  isFixed = false,
): Task<Omit<FrameRange, "origin">> {
  const boxes = [first.bounds];
  function* stepThrough(): Task<BaseWorld> {
    let world = yield* stepped(first);
    for (; boxes.length < length; world = yield* stepped(world)) boxes.push(world.bounds);
    return world;
  }
  const next = yield* withinBudget(budget, stepThrough());
  const [from, to] = [first.bounds, next?.bounds];
  const hasSameShape =
    next &&
    from &&
    to &&
    first.population === next.population &&
    first.fingerprint() === next.fingerprint();
  const shift: Point = hasSameShape ? [to.x - from.x, to.y - from.y] : STILL;
  // If a spaceship ends in its first shape, the view moves with it, which makes the loop seamless.
  const velocity: Point = isFixed ? STILL : [shift[0] / length, shift[1] / length];
  const covered = boxes.flatMap((box, age) => (box ? drifted(box, velocity, -age) : []));
  return {
    first,
    length: boxes.length,
    bounds: covered.length ? alignTo(1, covered.reduce(union)) : null,
    velocity,
    repeats: !!hasSameShape && !(isFixed && shift.some(Boolean)),
  };
}
