import { COPY_COST, SLICE_COST, type Charge, type Task } from "../task.js";
import { clamp } from "../rect.js";
import type { BaseWorld } from "./base-world.js";

/** A world that grows can cost far more at the end of a batch than at its start. */
export const MAX_BATCH = 16;

/** Returns the world after `generations` steps, and charges for them. */
export function* stepped(
  world: BaseWorld,
  generations = 1,
  batchCost = SLICE_COST,
): Task<BaseWorld> {
  for (const last = world.generation + generations; world.generation < last;) {
    const { cost, frameCost, generation } = world;
    const batch = clamp(Math.floor(batchCost / cost), 1, Math.min(last - generation, MAX_BATCH));
    yield { cost: frameCost + (batch - 1) * cost };
    world = world.step(batch);
  }
  return world;
}

/** Returns the charge for stepping a world once and visiting each live cell, as drawing it does. */
export const chargeForVisit = ({ frameCost, population }: BaseWorld): Charge => ({
  cost: frameCost + COPY_COST * population,
});
