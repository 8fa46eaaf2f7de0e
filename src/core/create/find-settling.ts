import type { Settled } from "../objects/settled.js";
import { getTree } from "../storage/tree/tree-world.js";
import type { Task } from "../task.js";
import { BaseWorld } from "../world/base-world.js";
import { chargeForVisit, stepped } from "../world/stepped.js";
import { jumpTask } from "./jump-task.js";

/** Whether two worlds have the same cells, in any place along an infinite axis. */
function* haveSameShape(one: BaseWorld, other: BaseWorld): Task<boolean> {
  if (one.population !== other.population) return false;
  yield chargeForVisit(one);
  // Only the fingerprint of `BaseWorld` can compare a tree with another storage.
  const hash = (world: BaseWorld) =>
    getTree(one) && getTree(other)
      ? world.fingerprint()
      : BaseWorld.prototype.fingerprint.call(world);
  return hash(one) === hash(other);
}

/** Finds the generation at which a run settled. `repeating` is any world of the run's cycle. */
export function* findSettling(origin: BaseWorld, repeating: BaseWorld): Task<Settled> {
  let later = repeating;
  do later = yield* stepped(later);
  while (!(yield* haveSameShape(repeating, later)));
  const period = later.generation - repeating.generation;

  function* isInCycle(world: BaseWorld): Task<boolean> {
    return yield* haveSameShape(world, yield* jumpTask(world, period));
  }

  // The stride doubles until it reaches the cycle, and the last stride is then bisected.
  let [before, first] = [origin, (yield* isInCycle(origin)) ? origin.generation : Infinity];
  for (let stride = 1; first - before.generation > 1; stride *= 2) {
    const gap = first - before.generation;
    const probe = yield* jumpTask(before, gap < Infinity ? Math.floor(gap / 2) : stride);
    if (yield* isInCycle(probe)) first = probe.generation;
    else before = probe;
  }
  return period === 1 && !repeating.population
    ? { kind: "extinct", generation: Math.max(first, origin.generation + 1) }
    : { kind: "repeating", generation: first + period };
}
