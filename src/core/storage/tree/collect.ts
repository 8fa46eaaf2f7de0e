import type { Task } from "../../task.js";
import { COUNTS, HELD } from "./layout.js";
import { inBatches, type NodePool } from "./node-pool.js";

/** The share of the free space, after the nodes that must survive, in which cached results are kept. */
const KEPT_SHARE = 0.65;

/**
 * Drops the least useful results of a pool, and the nodes that only they need. The root survives, and
 * so does the work of an interrupted step. Returns the new number of the root.
 */
export function* collect(pool: NodePool, root: number): Task<number> {
  const { native, size } = pool;
  yield* pool.clearTable();
  native.raiseHeld(root);
  yield* inBatches(size, native.raiseResults);
  yield* inBatches(size, native.raiseQuarters);

  const counts = pool.words.subarray(COUNTS);
  let minPriority = HELD;
  let room = (pool.capacity - counts[HELD]!) * KEPT_SHARE;
  while (minPriority > 1 && (room -= counts[minPriority - 1]!) >= 0) minPriority--;

  let next = 2;
  yield* inBatches(size, (start, end) => (next = native.renumber(start, end, minPriority, next)));
  yield* inBatches(size, native.compact);
  const movedRoot = native.newNumberOf(root);
  native.setSize(next);
  yield* pool.fillTable();
  return movedRoot;
}
