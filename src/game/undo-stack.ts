import { isPattern } from "../core/patterns/pattern.js";
import { asBaseWorld } from "../core/world/base-world.js";
import { isWorld, type World } from "../core/world/world.js";
import type { Loaded } from "./game-state.js";

/** The part of the state that undo restores. */
export interface Snapshot {
  readonly world: World;
  /** The world of the last load or edit. Every generation of the run is computed from it. */
  readonly origin: World;
  /** The earliest world that `back` can reach: the origin, or the result of the last jump. */
  readonly earliest: World;
  /** The world that `reset` restores. `reset` also sets `loaded` to `resetLoaded`. */
  readonly resetWorld: World;
  readonly loaded: Loaded | null;
  readonly resetLoaded: Loaded | null;
}

const MAX_SNAPSHOTS = 1000;
const MAX_BYTES = 16 * 2 ** 20;

/**
 * Returns the large objects that a snapshot keeps in memory: its worlds and their source patterns.
 */
const heldBy = ({ world, origin, earliest, resetWorld, loaded, resetLoaded }: Snapshot) => [
  world,
  origin,
  earliest,
  resetWorld,
  ...[loaded, resetLoaded].flatMap((each) => [each?.options.pattern, ...(each?.checkpoints ?? [])]),
];

function bytesOf(held: unknown): number {
  if (isWorld(held)) return asBaseWorld(held).bytes;
  if (isPattern(held)) return held.encoded.length;
  if (Array.isArray(held))
    return (held as ArrayLike<unknown>[]).reduce((sum, row) => sum + 8 * row.length, 0);
  return typeof held === "string" ? held.length : 0;
}

/** Adds a snapshot, and drops the oldest ones that exceed the limits. The newest is always kept. */
export function pushSnapshot(stack: readonly Snapshot[], snapshot: Snapshot): Snapshot[] {
  const counted = new Set<unknown>();
  const all = [...stack.slice(1 - MAX_SNAPSHOTS), snapshot];
  let bytes = 0;
  const tooOld = all.findLastIndex((each) => {
    for (const held of heldBy(each)) {
      if (!counted.has(held)) bytes += bytesOf(held);
      counted.add(held);
    }
    return bytes > MAX_BYTES && each !== snapshot;
  });
  return all.slice(tooOld + 1);
}
