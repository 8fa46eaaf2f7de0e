import type { World } from "../../core/world/world.js";
import { bytesOf } from "./checkpoints.js";
import type { Loaded } from "./game-state.js";

/** What undo brings back. */
export interface Snapshot {
  readonly world: World;
  /** Where `reset` goes. */
  readonly start: World;
  readonly loaded: Loaded | null;
  readonly loadedAtStart: Loaded | null;
}

const MOST_SNAPSHOTS = 1000;
const MOST_BYTES = 16 * 2 ** 20;

/** Adds a snapshot. The oldest make room, but the newest is kept whatever its size. */
export function pushSnapshot(
  stack: readonly Snapshot[],
  { world, start, loaded, loadedAtStart }: Snapshot,
): Snapshot[] {
  const kept = [...stack.slice(1 - MOST_SNAPSHOTS), { world, start, loaded, loadedAtStart }];
  const bytes = () => bytesOf([...new Set(kept.flatMap((each) => [each.world, each.start]))]);
  while (kept.length > 1 && bytes() > MOST_BYTES) kept.shift();
  return kept;
}
