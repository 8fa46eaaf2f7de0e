// Checkpoints are earlier generations of a run, oldest first. The first is the start of the run and
// the last is the current generation. Generations between two checkpoints are computed again on demand.

/** A world, or data about one generation. */
interface Checkpoint {
  readonly generation: number;
  readonly bytes?: number;
}

const MAX_CHECKPOINTS = 48;
const MAX_BYTES = 16 * 2 ** 20;

const isTooMuch = (kept: readonly Checkpoint[]) =>
  kept.length > MAX_CHECKPOINTS || kept.reduce((sum, { bytes }) => sum + bytes!, 0) > MAX_BYTES;

/** Adds the current generation. If there are too many, drops some so that older gaps are longer. */
export function addCheckpoint<Item extends Checkpoint>(
  checkpoints: readonly Item[],
  present: Item,
): Item[] {
  const kept = [...checkpoints, present];
  const at = (index: number) => kept[index]!.generation;
  const gapForAge = (index: number) =>
    (at(index + 1) - at(index - 1)) / (present.generation - at(index));
  while (kept.length > 2 && isTooMuch(kept)) {
    let cheapest = 1;
    for (let index = 2; index < kept.length - 1; index++) {
      if (gapForAge(index) < gapForAge(cheapest)) cheapest = index;
    }
    kept.splice(cheapest, 1);
  }
  return kept;
}

/** Returns the checkpoints at or before a generation, and always the first one. */
export const checkpointsUpTo = <Item extends Checkpoint>(
  checkpoints: readonly Item[],
  generation: number,
) => checkpoints.filter((item, index) => !index || item.generation <= generation);
