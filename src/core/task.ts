// A task is a long computation that counts its work. The count is the same on every machine, so a
// limit on it gives the same result on a server and in a browser.

export interface Charge {
  /** The cost of some work, in the units of a world's `cost`. */
  readonly cost: number;
  /** The fraction of the whole task that is done, if the task knows it. */
  readonly progress?: number;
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

/** Returns the charge for about a millisecond of work. */
export const chargeForSlice = (progress?: number): Charge => ({ cost: SLICE_COST, progress });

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

/** Runs a task synchronously, and returns its result. */
export function runToEnd<Result>(task: Task<Result>): Result {
  for (;;) {
    const { done, value } = task.next();
    if (done) return value;
  }
}

/** Runs a task synchronously. Returns undefined if it costs more than `budget`. */
export const runWithin = <Result>(budget: number, task: Task<Result>) =>
  runToEnd(withinBudget(budget, task));

/** Loops from 0 up to `count`, and charges `costEach` for each pass. */
export function* forRange(count: number, costEach: number, body: (index: number) => void): Task {
  const passes = Math.ceil(SLICE_COST / costEach);
  for (let start = 0; start < count; start += passes) {
    const end = Math.min(count, start + passes);
    yield { cost: (end - start) * costEach };
    loop(start, end, body);
  }
}

// This is a separate function, because JavaScript engines optimize a loop better outside a
// generator.
function loop(start: number, end: number, body: (index: number) => void): void {
  for (let index = start; index < end; index++) body(index);
}

/** Visits each item of a list, and charges `costEach` for it. */
export const forEachItem = <Item>(
  items: readonly Item[],
  costEach: number,
  visit: (item: Item) => void,
) => forRange(items.length, costEach, (index) => visit(items[index]!));
