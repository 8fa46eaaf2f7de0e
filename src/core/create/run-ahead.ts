import { checkInteger } from "../checks.js";
import { fail } from "../errors.js";
import { runWithin, type Task } from "../task.js";
import type { BaseWorld } from "../world/base-world.js";
import { addCheckpoint, checkpointsUpTo } from "../world/checkpoints.js";
import { MAX_BATCH, stepped } from "../world/stepped.js";

/** About a second of work for the slower kernel. */
const MAX_COST = 1.1e8;
/** The cost can fall, as when random cells settle, so an estimate has a higher limit. */
const MAX_ESTIMATED_COST = 3e8;
const MAX_GENERATIONS = 1e6;
/** Each batch copies the world, so a large world needs batches that are larger than a slice. */
const BATCH_COST = 2e6;

/**
 * Computes the world that is `startAt` generations after the first checkpoint, during a render.
 * Returns the checkpoints up to that world. Throws if that would block the render for too long.
 */
export function runAhead(checkpoints: readonly BaseWorld[], startAt: number): BaseWorld[] {
  const goal = checkpoints[0]!.generation + checkInteger("startAt", startAt);
  return (
    runWithin(MAX_COST, stepAhead(checkpointsUpTo(checkpoints, goal), goal)) ??
    fail(
      "too-large",
      `startAt ${startAt} takes too long to compute during a render. Use jump or life.jumpTo.`,
    )
  );
}

/** Steps the last checkpoint, and gives up as soon as it is clear that the budget will not suffice. */
function* stepAhead(checkpoints: BaseWorld[], goal: number): Task<BaseWorld[] | undefined> {
  let world = checkpoints.at(-1)!;
  // The cost can grow fast, so it is estimated again after each batch.
  for (let batch = 1, left; (left = goal - world.generation); batch *= 2) {
    if (left > MAX_GENERATIONS || left * world.cost > MAX_ESTIMATED_COST) return;
    world = yield* stepped(world, Math.min(batch, left, MAX_BATCH), BATCH_COST);
    checkpoints = addCheckpoint(checkpoints, world);
  }
  return checkpoints;
}
