import { SLICE_COST, type Task } from "../budget.js";
import { clamp } from "../rect.js";
import type { BaseWorld } from "../world/base-world.js";

/** A world that grows can cost far more at the end of a batch than at its start. */
const MAX_BATCH = 16;

/** Returns the world after `generations` steps, and charges for them. */
export function* stepped(world: BaseWorld, generations = 1): Task<BaseWorld> {
  for (const last = world.generation + generations; world.generation < last;) {
    const { cost, frameCost, generation } = world;
    const batch = clamp(Math.floor(SLICE_COST / cost), 1, Math.min(last - generation, MAX_BATCH));
    yield { cost: frameCost + (batch - 1) * cost };
    world = world.step(batch);
  }
  return world;
}
