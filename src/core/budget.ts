// Computations whose work is counted. The count is the same on every machine, and so is the result.
import type { Work } from "./work.js";

/** The price of some work, in the units of a world's `cost`: about 100,000 to a millisecond. */
export interface Charge {
  readonly cost: number;
}

/**
 * A computation that yields a charge for all that it does, in advance where it can. A task cannot
 * pause without a charge, so every budget around it sees all of its work.
 */
export type Task<Result = void> = Generator<Charge, Result, void>;

/** About a millisecond. */
export const SLICE_COST = 100_000;
/** Reading one cell of a world. */
export const READ_COST = 4;
/** Copying one cell into a list, a map or a new world. */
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
