import { forRange, type Work } from "../../work.js";
import { NODE_WORDS, PRIORITY, REST, UNKNOWN, WHOLE } from "./layout.js";
import type { NodePool } from "./node-pool.js";

/** The priority of a node that must survive. */
const HELD = 255;
/** How much of the room that held nodes leave is spent on keeping results. */
const KEPT_SHARE = 0.65;

/** Frees room in a full pool. The `held` nodes survive, and are renumbered in place. */
export function* makeRoom(pool: NodePool, held: Int32Array): Work {
  if (pool.canGrow) return yield* pool.reserve();
  // The hash table must be rebuilt anyway, so its memory serves as scratch.
  const scratch = pool.slots;
  const least = yield* prioritize(pool, held, scratch);
  yield* compact(pool, held, scratch, least);
  if (pool.size > pool.capacity * 0.9 || pool.isFull) pool.runOut();
  yield* clear(pool.slots);
  yield* forRange(pool.size - 1, (index) => pool.index(index + 1));
}

/** Gives each node the highest priority of any result that needs it. Returns the lowest to keep. */
function* prioritize(pool: NodePool, held: Int32Array, priorities: Int32Array): Work<number> {
  const { words, isLeaf, size } = pool;
  const raise = (node: number, priority: number) => {
    if (node > 0 && priorities[node]! < priority) priorities[node] = priority;
  };
  yield* clear(priorities);
  for (const node of held) raise(node, HELD);
  yield* forRange(size, (node) => {
    if (isLeaf[node]) return;
    const at = node * NODE_WORDS;
    const priority = words[at + PRIORITY]!;
    words[at + PRIORITY] = Math.max(priority - 1, 0);
    raise(node, priority);
    raise(words[at + WHOLE]!, priority);
    raise(words[at + REST]!, priority);
  });
  // Going down the numbers meets every branch before its quarters.
  const counts = new Int32Array(HELD + 1);
  yield* forRange(size - 1, (fromEnd) => {
    const node = size - 1 - fromEnd;
    counts[priorities[node]!]!++;
    if (isLeaf[node]) return;
    for (let index = 0; index < 4; index++) raise(pool.quarter(node, index), priorities[node]!);
  });
  let least = HELD;
  let room = (pool.capacity - counts[HELD]!) * KEPT_SHARE;
  while (least > 1 && (room -= counts[least - 1]!) >= 0) least--;
  return least;
}

/** Moves the nodes of enough priority to the front, in order. Their priorities become their numbers. */
function* compact(pool: NodePool, held: Int32Array, kept: Int32Array, least: number): Work {
  const { words, isLeaf, size } = pool;
  pool.size = 1;
  yield* forRange(size, (node) => {
    kept[node] = kept[node]! >= least ? pool.size++ : 0;
  });
  const renumber = (node: number) => (node > 0 ? kept[node] || UNKNOWN : node);
  yield* forRange(size, (node) => {
    const moved = kept[node]!;
    if (!moved) return;
    const leaf = (isLeaf[moved] = isLeaf[node]!);
    for (let word = 0; word < NODE_WORDS; word++) {
      const value = words[node * NODE_WORDS + word]!;
      words[moved * NODE_WORDS + word] = leaf || word > REST ? value : renumber(value);
    }
  });
  held.set(held.map(renumber));
}

function* clear(words: Int32Array): Work {
  const chunk = 2 ** 18;
  for (let start = 0; start < words.length; start += chunk) {
    words.fill(0, start, start + chunk);
    yield;
  }
}
