// Tasks are computations that count their work. The count is the same on every machine, so a limit
// on it gives the same result everywhere.
import type { Work } from "./work.js";

/**
 * The cost of some work, in the units of a world's `cost`. A millisecond is about 100,000 units.
 */
export interface Charge {
  readonly cost: number;
}

/**
 * A computation that yields a charge for each piece of work, in advance where it can. A task cannot
 * pause without a charge, so every enclosing budget sees all of its work.
 */
export type Task<Result = void> = Generator<Charge, Result, void>;

/** The cost of about a millisecond of work. */
export const SLICE_COST = 100_000;
/** The cost of reading one cell of a world. */
export const READ_COST = 4;
/** The cost of copying one cell into a list, a map or a new world. */
export const COPY_COST = 20;

/** Runs a task until it is done, or returns undefined as soon as it costs more than `budget`. */
export function* withinBudget<Result>(
  budget: number,
  task: Task<Result>,
): Task<Result | undefined> {
  for (;;) {
    const { done, value } = task.next();
    if (done) return value;
    if (value.cost > budget) return void (yield { cost: budget });
    budget -= value.cost;
    yield value;
  }
}

/** Visits each item of a list, and charges `costEach` for it. */
export function* forEachItem<Item>(
  items: readonly Item[],
  costEach: number,
  visit: (item: Item) => void,
): Task {
  const count = Math.ceil(SLICE_COST / costEach);
  for (let start = 0; start < items.length; start += count) {
    const slice = items.slice(start, start + count);
    yield { cost: slice.length * costEach };
    slice.forEach(visit);
  }
}

/** Turns a task into work that pauses about once a millisecond. */
export function* asWork<Result>(task: Task<Result>, getProgress?: () => number): Work<Result> {
  for (let cost = 0; ;) {
    const { done, value } = task.next();
    if (done) return value;
    if ((cost += value.cost) < SLICE_COST) continue;
    cost = 0;
    yield getProgress?.();
  }
}
