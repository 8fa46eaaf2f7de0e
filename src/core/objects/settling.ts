import { hashInteger } from "../bits.js";
import { isBounded } from "../rules/board.js";
import type { BaseWorld } from "../world/base-world.js";

/** Describes how a board stopped producing new states. */
export interface Settled {
  /** `"extinct"` if all cells died, or `"repeating"` if the board returned to an earlier state. */
  kind: "extinct" | "repeating";
  /**
   * The first generation that is empty or repeats an earlier one. After a jump, it may be a later
   * generation.
   */
  generation: number;
}

const MAX_CACHE_ENTRIES = 2 ** 15;
/**
 * The fingerprint of a plane visits every cell, so above this population a cheaper test comes
 * first.
 */
const LARGE_POPULATION = 5000;

/**
 * Combines the population and size into one number. It is negative, so it never equals a
 * fingerprint.
 */
const outlineOf = ({ population, bounds }: BaseWorld) =>
  -1 -
  (hashInteger(hashInteger(bounds!.width) + bounds!.height) >>> 0) -
  (population % 2 ** 20) * 2 ** 32;

/**
 * Returns a function to call with the worlds of one run, which may skip generations. It returns a
 * result only once: for the first world that stays empty or repeats an earlier one. On the plane, a
 * shape that has moved also counts as a repeat.
 */
export function watchSettling() {
  let seen: Set<number> | undefined = new Set();
  let [latest, count, spacing] = [-1, 0, 1];

  // A large plane is recorded by its outline, and gets a fingerprint only when that outline occurs
  // again.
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
    // A long run records fewer and fewer worlds. A cycle of any length still returns to a recorded
    // one.
    if (count++ % spacing === 0) seen.add(fingerprint);
    if (seen.size > MAX_CACHE_ENTRIES) {
      seen = new Set([...seen].filter((_, index) => index % 2));
      spacing *= 2;
    }
  };
}
