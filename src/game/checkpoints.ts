// Checkpoints are earlier worlds of the current run, oldest first. The first is the start of the run
// and the last is the current world. Generations between two checkpoints are computed again on demand.
import { createSlicedStepper } from "../core/create/sliced-stepper.js";
import type { Task } from "../core/task.js";
import { asBaseWorld } from "../core/world/base-world.js";
import type { World } from "../core/world/world.js";

const MAX_CHECKPOINTS = 48;
const MAX_BYTES = 16 * 2 ** 20;

const bytesOf = (worlds: readonly World[]) =>
  worlds.reduce((sum, world) => sum + asBaseWorld(world).bytes, 0);

/** Adds the current world. If there are too many checkpoints, drops some so that older gaps are longer. */
export function addCheckpoint(checkpoints: readonly World[], present: World): World[] {
  const kept = [...checkpoints, present];
  const at = (index: number) => kept[index]!.generation;
  const gapForAge = (index: number) =>
    (at(index + 1) - at(index - 1)) / (present.generation - at(index));
  while (kept.length > 2 && (kept.length > MAX_CHECKPOINTS || bytesOf(kept) > MAX_BYTES)) {
    let cheapest = 1;
    for (let index = 2; index < kept.length - 1; index++) {
      if (gapForAge(index) < gapForAge(cheapest)) cheapest = index;
    }
    kept.splice(cheapest, 1);
  }
  return kept;
}

/** Returns the checkpoints at or before a generation, and always the first one. */
export const checkpointsUpTo = (checkpoints: readonly World[], generation: number) =>
  checkpoints.filter((world, index) => !index || world.generation <= generation);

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
