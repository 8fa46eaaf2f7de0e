// Copies cells into and out of a universe.
import { bottomOf, rectBetween, rightOf, wrap } from "../../rect.js";
import { chargeForSlice, COPY_COST, forRange, type Task } from "../../task.js";
import type { BaseWorld } from "../../world/base-world.js";
import {
  LEAF_STATE,
  LEAF_WORDS,
  PRIORITY_BITS,
  PRIORITY_MASK,
  RECORD_WORDS,
  RECORDS,
  SAVED,
  STATE,
} from "./layout.js";
import { paint } from "./paint.js";
import { Tree } from "./tree.js";
import type { Universe } from "./universe.js";

/** How many nodes are numbered between two yields. */
const BATCH_NODES = 2048;

/**
 * Copies out the root and what is under it. Meanwhile each node's place in the tree is kept in its
 * state, so the time does not depend on the size of the pool. The pool is unusable if this work is canceled.
 */
export function* saveTree({ pool, root, level }: Universe): Task<Tree> {
  const { words } = pool;
  const stateAt = (node: number) => RECORDS + node * RECORD_WORDS + STATE;
  const placeOf = (node: number) => words[stateAt(node)]! >> PRIORITY_BITS;
  const order: number[] = [];
  const states: number[] = [];
  let [leafCount, branchCount] = [0, 0];

  // Numbers the nodes depth first, until the batch is full. The next call skips those it has done.
  let budget = 0;
  function number(node: number): boolean {
    const state = words[stateAt(node)]!;
    if (!node || (state & PRIORITY_MASK) === SAVED) return true;
    const isLeaf = state === LEAF_STATE;
    for (let index = 0; index < 4 && !isLeaf; index++) {
      if (!number(pool.quarter(node, index))) return false;
    }
    order.push(node);
    states.push(state);
    words[stateAt(node)] = ((isLeaf ? -++leafCount : ++branchCount) << PRIORITY_BITS) | SAVED;
    return --budget > 0;
  }
  do {
    budget = BATCH_NODES;
    yield chargeForSlice();
  } while (!number(root));

  const tree = new Tree(level, leafCount, branchCount);
  yield* forRange(order.length, 2 * COPY_COST, (index) => {
    const node = order[index]!;
    const place = placeOf(node);
    if (place < 0) {
      for (let word = 0; word < LEAF_WORDS; word++)
        tree.leaves[-place * LEAF_WORDS + word] = pool.leafWord(node, word);
    } else {
      for (let quarter = 0; quarter < 4; quarter++) {
        const part = (tree.branches[place * 4 + quarter] = placeOf(pool.quarter(node, quarter)));
        tree.populations[place]! += tree.population(part);
      }
    }
  });
  yield* forRange(
    order.length,
    2 * COPY_COST,
    (index) => (words[stateAt(order[index]!)] = states[index]!),
  );
  return tree;
}

/** Replaces a universe's cells with a tree's. */
export function* loadTree(universe: Universe, tree: Tree): Task {
  const { pool } = universe;
  const { leafCount, root } = tree;
  universe.root = 0;
  yield* universe.ensureRoom(2 * leafCount + root);
  const numbers = new Int32Array(leafCount + 1 + root);
  const part = (branch: number, index: number) => numbers[leafCount + tree.quarter(branch, index)]!;
  yield* forRange(numbers.length, 2 * COPY_COST, (index) => {
    const node = index - leafCount;
    numbers[index] =
      node < 0
        ? pool.leaf(tree.leaves, -node * LEAF_WORDS)
        : pool.join(part(node, 0), part(node, 1), part(node, 2), part(node, 3));
  });
  universe.root = numbers.at(-1)!;
  universe.level = tree.level;
}

const BAND_WORDS = 4096;
/** Reading a band also passes over the rest of the world, so there must not be too many. */
const MAX_BANDS = 512;

/** Adds the cells of a world that is not a tree, a band of rows at a time. */
export function* loadCells(universe: Universe, world: BaseWorld): Task {
  const { extent } = world;
  // Cutting at the rows of evenly spaced words gives each band a similar number of words.
  const spacing = Math.max(BAND_WORDS, Math.ceil(world.bytes / 8 / MAX_BANDS));
  const cuts = new Set([bottomOf(extent)]);
  let count = 0;
  world.forEachWord((_x, y) => {
    if (++count % spacing === 0) cuts.add(y - wrap(y, 32));
  });
  let top = extent.y;
  for (const bottom of [...cuts].sort((a, b) => a - b)) {
    const band = rectBetween(extent.x, top, rightOf(extent), bottom);
    yield chargeForSlice();
    yield* paint(universe, (visit) => world.forEachWord(visit, band), 1);
    top = bottom;
  }
}
