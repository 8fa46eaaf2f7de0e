import { isSimple } from "../rules/rule.js";
import { jumpOnPlane } from "../storage/tree/tree-world.js";
import type { Task } from "../task.js";
import type { BaseWorld } from "../world/base-world.js";
import { jumpBySteps } from "./jump-by-steps.js";

/** Advances a world with HashLife where that applies, and otherwise by steps that skip cycles. */
export const jumpTask = (
  world: BaseWorld,
  generations: number,
  maxMemory?: number,
): Task<BaseWorld> =>
  world.edges === "infinite" && isSimple(world.setup.rule) && generations
    ? jumpOnPlane(world, generations, maxMemory)
    : jumpBySteps(world, generations);
