import { hashInteger } from "../bits.js";
import type { Settled } from "../objects/settled.js";
import { isBounded } from "../rules/board.js";
import { runInSlices } from "../run-in-slices.js";
import { BaseWorld } from "../world/base-world.js";
import { hashLife } from "./load-hashlife.js";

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
 * Returns a function to call with the worlds of one run, which returns `true` when the run has
 * settled. On the plane, a shape that has moved also counts as a repeat.
 *
 * `report` is called at once if every generation since `origin` was recorded in full. Otherwise it
 * is called after a search for the generation, unless `signal` has been aborted.
 */
export function watchSettling(
  origin: BaseWorld,
  report: (settled: Settled) => void,
  signal: AbortSignal,
): (world: BaseWorld) => boolean {
  let seen = new Set<number>();
  let [latest, count, spacing] = [origin.generation - 1, 0, 1];
  let isExact = true;

  // A large plane is recorded by its outline, and gets a fingerprint only when that outline occurs
  // again. A small one gets the fingerprint that does not depend on its storage.
  function hash(world: BaseWorld): number {
    if (isBounded(world.setup.board) || world.population <= LARGE_POPULATION)
      return BaseWorld.prototype.fingerprint.call(world);
    isExact = false;
    return seen.has(outlineOf(world)) ? world.fingerprint() : outlineOf(world);
  }

  async function search(world: BaseWorld) {
    const { findSettling } = await hashLife.load();
    return runInSlices(findSettling(origin, world), { signal });
  }

  function see(world: BaseWorld): boolean {
    const { generation, population } = world;
    if (generation <= latest) return false;
    const isNext = generation === latest + 1;
    isExact &&= isNext;
    latest = generation;
    const fingerprint = hash(world);
    const extinct = count > 0 && !population && hash(world.step()) === fingerprint;
    if (extinct || seen.has(fingerprint)) {
      if (extinct ? isNext : isExact)
        report({ kind: extinct ? "extinct" : "repeating", generation });
      // If the search fails, nothing is reported, because the generation would be wrong.
      else
        search(world).then(
          (settled) => signal.aborted || report(settled),
          () => {},
        );
      return true;
    }
    // A long run records fewer and fewer worlds. A cycle of any length still returns to a recorded
    // one.
    if (count++ % spacing === 0) seen.add(fingerprint);
    if (seen.size > MAX_CACHE_ENTRIES) {
      seen = new Set([...seen].filter((_, index) => index % 2));
      [spacing, isExact] = [2 * spacing, false];
    }
    return false;
  }

  see(origin);
  return see;
}
