import { chargeForSlice, type Task } from "../task.js";
import { BaseWorld } from "../world/base-world.js";

/** The batch size doubles after a batch that is faster than this, and halves after any other. */
const QUICK_BATCH_MS = 3;

/** Returns a generator function that steps a world to a generation, and yields after each batch. */
export function createSlicedStepper(progressAt: (generation: number) => number) {
  let batch = 1;
  return function* (world: BaseWorld, generation: number): Task<BaseWorld> {
    while (world.generation < generation) {
      const count = Math.min(batch, generation - world.generation);
      const started = performance.now();
      world = world.step(count);
      // Each step call also copies the world, so a batch that is too small would be mostly copying.
      const quick =
        performance.now() - started < QUICK_BATCH_MS || count * world.cost < world.bytes / 32;
      batch = quick ? Math.max(batch, 2 * count) : Math.ceil(count / 2);
      yield chargeForSlice(progressAt(world.generation));
    }
    return world;
  };
}
