import type { Work } from "../jump/work.js";
import { repeat } from "./chores.js";
import { NODE_WORDS, REST, REUSED, UNKNOWN, WHOLE } from "./layout.js";
import type { NodePool } from "./node-pool.js";

/** Frees room in a full pool. The `held` nodes survive, and are renumbered in place. */
export function* makeRoom(pool: NodePool, held: Int32Array): Work {
  if (pool.canGrow) return yield* pool.reserve();
  yield* collect(pool, held);
  // Nothing has been reused since a moment ago, so a second collection keeps only what is held.
  if (pool.size > pool.capacity * 0.7) yield* collect(pool, held);
  if (pool.size > pool.capacity * 0.9 || pool.isFull) pool.runOut();
}

/** Keeps the held nodes and the results that proved useful, and moves them to the front in order. */
function* collect(pool: NodePool, held: Int32Array): Work {
  const { words, isLeaf, size } = pool;
  // The hash table must be rebuilt anyway, so it lends its memory: first for marks, then for new numbers.
  const kept = pool.slots;
  yield* clear(kept);

  for (const node of held) kept[node] = 1;
  yield* repeat(size, (node) => {
    const at = node * NODE_WORDS;
    if (isLeaf[node] || !words[at + REUSED]) return;
    words[at + REUSED] = 0;
    kept[node] = kept[Math.max(words[at + WHOLE]!, 0)] = kept[Math.max(words[at + REST]!, 0)] = 1;
  });
  yield* repeat(size, (fromEnd) => {
    const node = size - 1 - fromEnd;
    if (!kept[node] || isLeaf[node]) return;
    for (let quarter = 0; quarter < 4; quarter++) kept[pool.quarter(node, quarter)] = 1;
  });

  kept[0] = 0;
  pool.size = 1;
  yield* repeat(size, (node) => {
    if (kept[node]) kept[node] = pool.size++;
  });
  const renumber = (node: number) => (node > 0 ? kept[node] || UNKNOWN : node);
  yield* repeat(size, (node) => {
    const moved = kept[node]!;
    if (!moved) return;
    const leaf = (isLeaf[moved] = isLeaf[node]!);
    for (let word = 0; word < NODE_WORDS; word++) {
      const value = words[node * NODE_WORDS + word]!;
      words[moved * NODE_WORDS + word] = leaf || word > REST ? value : renumber(value);
    }
  });
  held.set(held.map(renumber));

  yield* clear(pool.slots);
  yield* repeat(pool.size - 1, (index) => pool.index(index + 1));
}

function* clear(words: Int32Array): Work {
  const chunk = 2 ** 18;
  for (let start = 0; start < words.length; start += chunk) {
    words.fill(0, start, start + chunk);
    yield;
  }
}
