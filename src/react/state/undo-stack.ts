import type { World } from "../../core/world/world.js";
import { bytesOf } from "./checkpoints.js";
import type { Loaded } from "./game-state.js";

/** What undo brings back. */
export interface Snapshot {
  readonly world: World;
  /** The world of the last load or edit. Its run, and every jump within that, follows from it. */
  readonly origin: World;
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
  { world, origin, start, loaded, loadedAtStart }: Snapshot,
): Snapshot[] {
  const kept = [
    ...stack.slice(1 - MOST_SNAPSHOTS),
    { world, origin, start, loaded, loadedAtStart },
  ];
  const bytes = () =>
    bytesOf([...new Set(kept.flatMap((each) => [each.world, each.origin, each.start]))]);
  while (kept.length > 1 && bytes() > MOST_BYTES) kept.shift();
  return kept;
}
