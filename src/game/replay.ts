// Computes earlier generations of a game again, from its checkpoints.
import { createSlicedStepper } from "../core/create/sliced-stepper.js";
import type { Task } from "../core/task.js";
import { asBaseWorld } from "../core/world/base-world.js";
import { addCheckpoint, checkpointsUpTo } from "../core/world/checkpoints.js";
import type { World } from "../core/world/world.js";

/** In the units of `BaseWorld.cost`, this is about 20 ms of the TypeScript kernel. */
const MAX_QUICK_REPLAY_COST = 2e6;

/** Whether a generation can be computed from the checkpoints without blocking the page. */
export function isQuickReplay(checkpoints: readonly World[], generation: number): boolean {
  const kept = checkpointsUpTo(checkpoints, generation);
  const from = asBaseWorld(kept.at(-1)!);
  const to = asBaseWorld(checkpoints[kept.length] ?? from);
  return (generation - from.generation) * Math.max(from.cost, to.cost, 1) <= MAX_QUICK_REPLAY_COST;
}

/** Computes a generation. Returns the checkpoints before it, followed by its world. */
export function* replayTo(checkpoints: readonly World[], generation: number): Task<World[]> {
  let kept = checkpointsUpTo(checkpoints, generation);
  let world = asBaseWorld(kept.at(-1)!);
  const start = world.generation;
  const stepTo = createSlicedStepper((reached) => (reached - start) / (generation - start));
  // Each batch covers half of the remaining way. The checkpoints that this adds make the next steps back cheap.
  while (world.generation < generation) {
    world = yield* stepTo(world, world.generation + Math.ceil((generation - world.generation) / 2));
    kept = addCheckpoint(kept, world);
  }
  return kept;
}
