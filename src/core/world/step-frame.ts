import type { BaseWorld } from "./base-world.js";
import type { World } from "./world.js";

/** What playback allows in one animation frame. */
export interface FrameLimits {
  /** The generations that are due. It is at least 1. */
  readonly maxGenerations: number;
  readonly budgetMs: number;
  /**
   * If given, generations are stepped one at a time, and this function is called with each. It
   * returns `false` to end the frame.
   */
  readonly onGeneration?: (world: World) => boolean;
}

/** Does the work of one frame. It returns the same world if the next one needs more frames. */
export type StepFrame = (world: BaseWorld, limits: FrameLimits) => BaseWorld;

/** Steps a world by as many generations as fit into the time budget, and by at least one. */
export const stepFrame: StepFrame = (world, { maxGenerations, budgetMs, onGeneration }) => {
  const began = performance.now();
  for (let [done, batch] = [0, 1]; done < maxGenerations && batch >= 1;) {
    batch = onGeneration ? 1 : Math.floor(Math.min(batch, maxGenerations - done));
    world = world.step(batch);
    if (onGeneration?.(world) === false) break;
    done += batch;
    // Timers are coarse, so a batch grows gradually even when the last one seemed to take no time.
    const spent = performance.now() - began;
    batch = Math.min(4 * done, (done * (budgetMs - spent)) / spent);
  }
  // Every render reads the population, so counting it is part of a frame's time.
  void world.population;
  return world;
};
