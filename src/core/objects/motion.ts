import { COPY_COST, runToEnd, type Task } from "../task.js";
import { liveCell } from "../live-cells.js";
import { boundsOf, middleOf, union, type Cell, type LiveCell, type Rect } from "../rect.js";
import { fillsEmptySpace, type Rule } from "../rules/rule.js";
import { convertState, getColorlessRule } from "../rules/states.js";
import type { BaseWorld, Setup } from "../world/base-world.js";
import { alone } from "./cell-lists.js";
import { stepped } from "../world/stepped.js";

/**
 * How a small object repeats when it runs alone. Positions are relative to the top left of its
 * bounds.
 */
export interface Motion {
  readonly period: number;
  readonly dx: number;
  readonly dy: number;
  /** The bounding box of all its phases in one period. */
  readonly envelope: Rect;
  /** The object's center, averaged over its phases so that it moves at a constant speed. */
  readonly middle: Cell;
}

export const isShip = (motion?: Motion): motion is Motion => !!(motion?.dx || motion?.dy);

const MAX_PERIOD = 32;
/**
 * Returns the maximum population of an object that is worth running alone. Rules with a longer
 * range have larger objects.
 */
export const largestObject = ({ range }: Rule) => 200 * Math.min(range, 5);
/** An object is given up once it has this many times that population, as under an explosive rule. */
const MAX_GROWTH = 8;
const CACHE_SIZE = 4000;
/** An object starts near the middle of a tile, so that it seldom wakes another tile. */
const START = 12;

/** The motions of the shapes that have been run, by rule and shape. */
export type MotionCache = Map<string, Motion | undefined>;

/**
 * Runs an object alone, without its colors. Returns `undefined` if the object is too large or does
 * not repeat soon.
 */
export function* findMotion(
  cells: readonly LiveCell[],
  setup: Setup,
  cache: MotionCache,
): Task<Motion | undefined> {
  const rule = getColorlessRule(setup.rule);
  if (cells.length > largestObject(rule) || fillsEmptySpace(rule)) return;
  yield { cost: 2 * COPY_COST * cells.length };
  const { x: left, y: top } = boundsOf(cells);
  const shape = cells.map(([x, y, state = 1]) =>
    liveCell(x - left + START, y - top + START, convertState(state, setup.rule, rule)),
  );
  const key = rule.text + shape.join(";");
  if (!cache.has(key)) {
    if (cache.size === CACHE_SIZE) cache.clear();
    cache.set(key, yield* observe(yield* alone({ ...setup, rule }, shape)));
  }
  return cache.get(key);
}

const sharedCache: MotionCache = new Map();

/**
 * Calls {@link findMotion} with a shared cache, for callers without a budget. A task must not use
 * this cache, or its cost would depend on earlier calls.
 */
export const motionOf = (cells: readonly LiveCell[], setup: Setup) =>
  runToEnd(findMotion(cells, setup, sharedCache));

function* observe(first: BaseWorld): Task<Motion | undefined> {
  const boxOf = ({ bounds }: BaseWorld) => ({
    ...bounds!,
    x: bounds!.x - START,
    y: bounds!.y - START,
  });
  const shape = first.fingerprint();
  const boxes = [boxOf(first)];
  for (let world = first; boxes.length <= MAX_PERIOD;) {
    world = yield* stepped(world);
    if (!world.bounds || world.population > MAX_GROWTH * largestObject(world.setup.rule)) return;
    const box = boxOf(world);
    if (world.population === first.population && world.fingerprint() === shape) {
      const period = boxes.length;
      const steady = (axis: 0 | 1, shift: number) =>
        boxes.reduce(
          (sum, each, phase) => sum + middleOf(each)[axis] - (shift * phase) / period,
          0,
        ) / period;
      const middle: Cell = [steady(0, box.x), steady(1, box.y)];
      return { period, dx: box.x, dy: box.y, envelope: boxes.reduce(union, box), middle };
    }
    // A cost of 0 means that every tile is asleep, so the object has settled into a different
    // shape.
    if (!world.cost) return;
    boxes.push(box);
  }
}
