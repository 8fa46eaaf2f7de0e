import { checkInteger } from "../checks.js";
import { fail } from "../errors.js";
import { clamp } from "../rect.js";
import type { BaseWorld } from "../world/base-world.js";

/**
 * About a second of work for the slower kernel. Work is counted and not timed, so that the server
 * and the client agree.
 */
const MAX_WORK = 1e8;
const MAX_ESTIMATED_WORK = 3 * MAX_WORK;
const WORK_PER_GENERATION = 100;
/**
 * The cost can grow fast, so it is estimated again after this much work or `MAX_BATCH` generations.
 */
const BATCH_WORK = MAX_WORK / 50;
const MAX_BATCH = 64;

/**
 * Steps a world during a render. Throws as soon as it is clear that this would block the render for
 * too long.
 */
export function runAhead(world: BaseWorld, startAt: number): BaseWorld {
  let left = checkInteger("startAt", startAt);
  for (let [work, batch] = [0, 1]; left; batch = Math.min(2 * batch, MAX_BATCH)) {
    const cost = world.cost + WORK_PER_GENERATION;
    // The cost can also fall, as when random cells settle, so the estimate has a higher limit than
    // the actual work.
    if (
      work + cost > MAX_WORK ||
      left * WORK_PER_GENERATION > MAX_WORK ||
      left * cost > MAX_ESTIMATED_WORK
    ) {
      fail(
        "too-large",
        `startAt ${startAt} takes too long to compute during a render. Use life.jumpTo(${startAt}).`,
      );
    }
    const generations = clamp(Math.floor(BATCH_WORK / cost), 1, Math.min(left, batch));
    world = world.step(generations);
    work += generations * cost + world.bytes / 32;
    left -= generations;
  }
  return world;
}
