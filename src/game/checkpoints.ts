// Earlier worlds of the present run, oldest first. The first is where the run began and the last is
// the present. Generations between two of them are computed again when they are wanted.
import { createSlicedStepper } from "../core/create/sliced-stepper.js";
import type { Work } from "../core/work.js";
import { asBaseWorld } from "../core/world/base-world.js";
import type { World } from "../core/world/world.js";

const MAX_CHECKPOINTS = 48;
const MAX_BYTES = 16 * 2 ** 20;

const bytesOf = (worlds: readonly World[]) =>
  worlds.reduce((sum, world) => sum + asBaseWorld(world).bytes, 0);

/** Adds the present, and thins the past so that its gaps grow with their age. */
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

const keptFor = (checkpoints: readonly World[], generation: number) =>
  checkpoints.filter((world, index) => !index || world.generation <= generation);

/** About 20 ms of the slower kernel. */
const QUICK_REPLAY = 2e6;

/** Whether a generation can be reached within one task. */
export function isQuickReplay(checkpoints: readonly World[], generation: number): boolean {
  const kept = keptFor(checkpoints, generation);
  const [from, to] = [kept.at(-1), checkpoints[kept.length] ?? kept.at(-1)].map(asBaseWorld);
  return (generation - from!.generation) * Math.max(from!.cost, to!.cost, 1) <= QUICK_REPLAY;
}

/** The checkpoints up to a generation, with that generation's world last. */
export function* replayTo(checkpoints: readonly World[], generation: number): Work<World[]> {
  let kept = keptFor(checkpoints, generation);
  const start = kept.at(-1).generation;
  const stepTo = createSlicedStepper((reached) => (reached - start) / (generation - start));
  // Going by halves leaves checkpoints behind that make the next steps back cheap.
  for (let world = asBaseWorld(kept.at(-1)); world.generation < generation;) {
    world = yield* stepTo(world, world.generation + Math.ceil((generation - world.generation) / 2));
    kept = addCheckpoint(kept, world);
  }
  return kept;
}
