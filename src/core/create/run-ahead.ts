import { checkInteger } from "../checks.js";
import { fail } from "../errors.js";
import type { BaseWorld } from "../world/base-world.js";

/** About a second of the slower kernel. Work is counted, not timed, so server and client agree. */
const MOST_WORK = 1e8;
const WORK_PER_GENERATION = 100;

/** Steps a world during a render, and refuses as soon as it is plain that this would hang it. */
export function runAhead(world: BaseWorld, startAt: number): BaseWorld {
  let left = checkInteger("startAt", startAt);
  for (let [work, batch] = [0, 16]; left; batch = Math.min(2 * batch, 1024)) {
    const cost = world.cost + WORK_PER_GENERATION;
    if (work + left * cost > MOST_WORK) {
      fail(
        "too-large",
        `startAt ${startAt} is too far to reach in a render. Use life.jumpTo(${startAt}).`,
      );
    }
    const generations = Math.min(left, batch);
    world = world.step(generations);
    work += generations * cost;
    left -= generations;
  }
  return world;
}
