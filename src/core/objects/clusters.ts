import type { Task } from "../budget.js";
import type { LiveCell } from "../rect.js";
import type { BaseWorld } from "../world/base-world.js";
import { createFinder } from "./find-objects.js";
import { findMotion, type Motion, type MotionCache } from "./motion.js";

/** Live cells that touch, and what they do when left alone. An object may be several, and one may be several objects. */
export interface Cluster {
  readonly cells: LiveCell[];
  /** There is none if it is restless: it does not soon repeat, or is too large to try. */
  readonly motion?: Motion;
  /** Set for a piece of a cluster that is too large to gather in one slice of work. */
  readonly isFragment?: boolean;
}

const MAX_CLUSTER_CELLS = 4000;

/** Parts all of a world's cells into clusters, those in the hidden band too. */
export function* clustersOf(world: BaseWorld): Task<Cluster[]> {
  const find = createFinder(world, { largest: MAX_CLUSTER_CELLS, acrossSeams: true });
  const clusters: Cluster[] = [];
  const motions: MotionCache = new Map();
  for (const seed of world.cells(world.storedExtent)) {
    const { cells, whole } = yield* find(seed);
    if (whole) clusters.push({ cells, motion: yield* findMotion(cells, world.setup, motions) });
    else if (cells.length) clusters.push({ cells, isFragment: true });
  }
  return clusters;
}
