import type { Task } from "../task.js";
import type { LiveCell } from "../rect.js";
import type { BaseWorld } from "../world/base-world.js";
import { createFinder } from "./find-objects.js";
import { findMotion, type Motion, type MotionCache } from "./motion.js";

/**
 * A group of touching live cells, and what it does alone. An object may consist of several
 * clusters, and a cluster may contain several objects.
 */
export interface Cluster {
  readonly cells: LiveCell[];
  /** Absent if the cluster is unstable: it does not repeat soon, or it is too large to test. */
  readonly motion?: Motion;
  /** Set for a piece of a cluster that is too large to gather in one slice of work. */
  readonly isFragment?: boolean;
}

const MAX_CLUSTER_CELLS = 4000;

/** Splits all of a world's cells into clusters, including the cells in the hidden margin. */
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
