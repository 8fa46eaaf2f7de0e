import { checkInteger } from "../checks.js";
import { fail } from "../errors.js";
import { clamp } from "../rect.js";
import type { BaseWorld } from "../world/base-world.js";

/** About a second of the slower kernel. Work is counted, not timed, so server and client agree. */
const MAX_WORK = 1e8;
const MAX_ESTIMATED_WORK = 3 * MAX_WORK;
const WORK_PER_GENERATION = 100;
/** The cost is estimated again after this much work, or this many generations, since it may grow fast. */
const BATCH_WORK = MAX_WORK / 50;
const MAX_BATCH = 64;

/** Steps a world during a render, and refuses as soon as it is plain that this would hang it. */
export function runAhead(world: BaseWorld, startAt: number): BaseWorld {
  let left = checkInteger("startAt", startAt);
  for (let [work, batch] = [0, 1]; left; batch = Math.min(2 * batch, MAX_BATCH)) {
    const cost = world.cost + WORK_PER_GENERATION;
    // Costs fall too, as when a soup calms down, so only a hopeless forecast is believed.
    if (
      work + cost > MAX_WORK ||
      left * WORK_PER_GENERATION > MAX_WORK ||
      left * cost > MAX_ESTIMATED_WORK
    ) {
      fail(
        "too-large",
        `startAt ${startAt} is too far to reach in a render. Use life.jumpTo(${startAt}).`,
      );
    }
    const generations = clamp(Math.floor(BATCH_WORK / cost), 1, Math.min(left, batch));
    world = world.step(generations);
    work += generations * cost + world.bytes / 32;
    left -= generations;
  }
  return world;
}
