import { checkInteger } from "../checks.js";
import { fail } from "../errors.js";
import { runWithin, type Task } from "../task.js";
import type { BaseWorld } from "../world/base-world.js";
import { MAX_BATCH, stepped } from "../world/stepped.js";

/** About a second of work for the slower kernel. */
const MAX_COST = 1.1e8;
/** The cost can fall, as when random cells settle, so an estimate has a higher limit. */
const MAX_ESTIMATED_COST = 3e8;
const MAX_GENERATIONS = 1e6;
/** Each batch copies the world, so a large world needs batches that are larger than a slice. */
const BATCH_COST = 2e6;

/** Steps a world during a render. Throws if that would block the render for too long. */
export function runAhead(world: BaseWorld, startAt: number): BaseWorld {
  checkInteger("startAt", startAt);
  return (
    runWithin(MAX_COST, stepAhead(world, startAt)) ??
    fail(
      "too-large",
      `startAt ${startAt} takes too long to compute during a render. Use life.jumpTo(${startAt}).`,
    )
  );
}

/** Steps a world, and gives up as soon as it is clear that the budget will not suffice. */
function* stepAhead(world: BaseWorld, left: number): Task<BaseWorld | undefined> {
  // The cost can grow fast, so it is estimated again after each batch.
  for (let batch = 1; left; batch = Math.min(2 * batch, left, MAX_BATCH)) {
    if (left > MAX_GENERATIONS || left * world.cost > MAX_ESTIMATED_COST) return;
    world = yield* stepped(world, batch, BATCH_COST);
    left -= batch;
  }
  return world;
}
