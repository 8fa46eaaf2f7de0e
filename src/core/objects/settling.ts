import { hashInteger } from "../bits.js";
import { isBounded } from "../rules/board.js";
import type { BaseWorld } from "../world/base-world.js";

/** How a board came to rest. */
export interface Settled {
  /** Whether it died out, or reached a state that it has been in before. */
  kind: "extinct" | "repeating";
  /** The first generation that is empty, or that repeats an earlier one. After a jump it may be a later one. */
  generation: number;
}

const MAX_CACHE_ENTRIES = 2 ** 15;
/** A plane's fingerprint goes cell by cell, so beyond this population it is not taken lightly. */
const LARGE_POPULATION = 5000;

/** Population and size as one number. It is negative, and so is never taken for a fingerprint. */
const outlineOf = ({ population, bounds }: BaseWorld) =>
  -1 -
  (hashInteger(hashInteger(bounds!.width) + bounds!.height) >>> 0) -
  (population % 2 ** 20) * 2 ** 32;

/**
 * Watches the worlds of one run, which may skip generations, and answers once: for the first that
 * is empty for good, or that repeats an earlier one. On the plane, a shape that moved repeats too.
 */
export function watchSettling() {
  let seen: Set<number> | undefined = new Set();
  let [latest, count, spacing] = [-1, 0, 1];

  // A large plane is known by its outline, and only gets a fingerprint when that comes again.
  const mayRepeat = (world: BaseWorld) =>
    isBounded(world.setup.board) ||
    world.population <= LARGE_POPULATION ||
    seen!.has(outlineOf(world));

  return (world: BaseWorld): Settled | undefined => {
    const { generation } = world;
    if (!seen || generation <= latest) return;
    latest = generation;
    const fingerprint = mayRepeat(world) ? world.fingerprint() : outlineOf(world);
    const extinct = count > 0 && !world.population && world.step().fingerprint() === fingerprint;
    if (extinct || seen.has(fingerprint)) {
      seen = undefined;
      return { kind: world.population ? "repeating" : "extinct", generation };
    }
    // In a long run, ever fewer worlds are kept. A cycle of any length still comes back to one.
    if (count++ % spacing === 0) seen.add(fingerprint);
    if (seen.size > MAX_CACHE_ENTRIES) {
      seen = new Set([...seen].filter((_, index) => index % 2));
      spacing *= 2;
    }
  };
}
