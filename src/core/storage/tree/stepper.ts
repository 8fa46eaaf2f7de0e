import { CONWAY } from "../../rules/rule.js";
import { chargeForSlice, type Task } from "../../task.js";
import type { Setup } from "../../world/base-world.js";
import { LEAF_LEVEL } from "./layout.js";
import { createRowStepper } from "./square.js";
import type { Universe } from "./universe.js";

/** A long jump is split into at least this many leaps, so that its progress counts generations. */
const LEAPS = 8;
const MIN_LEAP = 1024;

/** This many tasks take about a millisecond. A resumed step must need fewer to reach the place where it stopped. */
const TASKS_PER_SLICE = 2000;
/** The most records that the native code adds for each level after it has found the pool full. */
const HEADROOM_PER_LEVEL = 12;

/** Advances a universe. The pool remembers results, so it must always be stepped under the same rule. */
export function* advance(universe: Universe, setup: Setup, generations: number): Task {
  let length = MIN_LEAP;
  while (length * 2 * LEAPS <= generations) length *= 2;
  // The remainder goes first, while a growing pattern is at its smallest.
  for (let done = 0; done < generations;) {
    const next = (generations - done) % length || length;
    for (const { cost, progress = 0 } of leap(universe, setup, next))
      yield { cost, progress: (done + next * progress) / generations };
    yield chargeForSlice((done += next) / generations);
  }
}

/** Advances a universe in one pass over its tree, which is called a leap. */
export function* leap(universe: Universe, setup: Setup, generations: number): Task {
  yield* universe.padFor(generations);
  const { pool, level } = universe;
  const [low, high] = [generations % 2 ** 32, Math.floor(generations / 2 ** 32)];
  const isConway = setup.rule.text === CONWAY;
  const headroom = HEADROOM_PER_LEVEL * (level - LEAF_LEVEL);
  for (;;) {
    yield* universe.ensureRoom(headroom);
    pool.stepRows = createRowStepper(pool, setup);
    const maxSize = pool.capacity - headroom;
    const result = pool.native.step(
      universe.root,
      level,
      low,
      high,
      isConway,
      TASKS_PER_SLICE,
      maxSize,
    );
    if (result >= 0) return yield* universe.setRoot(result, level - 1);
    yield chargeForSlice(pool.native.getProgress());
  }
}
