import { isPattern } from "../core/patterns/pattern.js";
import { asBaseWorld } from "../core/world/base-world.js";
import { isWorld, type World } from "../core/world/world.js";
import type { Loaded } from "./game-state.js";

/** What undo brings back. */
export interface Snapshot {
  readonly world: World;
  /** The world of the last load or edit. Its run, and every jump within that, follows from it. */
  readonly origin: World;
  /** As far as `back` goes: the origin, or where the last jump arrived. */
  readonly earliest: World;
  /** Where `reset` goes, and what it says was loaded. */
  readonly resetWorld: World;
  readonly loaded: Loaded | null;
  readonly resetLoaded: Loaded | null;
}

const MAX_SNAPSHOTS = 1000;
const MAX_BYTES = 16 * 2 ** 20;

/** All that a snapshot keeps alive and that may be large: its worlds, and the patterns that they came from. */
const heldBy = ({ world, origin, earliest, resetWorld, loaded, resetLoaded }: Snapshot) => [
  world,
  origin,
  earliest,
  resetWorld,
  ...[loaded, resetLoaded].flatMap((each) => [each?.options.pattern, each?.start]),
];

function bytesOf(held: unknown): number {
  if (isWorld(held)) return asBaseWorld(held).bytes;
  if (isPattern(held)) return held.encoded.length;
  if (Array.isArray(held)) return held.reduce((sum, row) => sum + 8 * row.length, 0);
  return typeof held === "string" ? held.length : 0;
}

/** Adds a snapshot. The oldest make room, but the newest is kept whatever its size. */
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
