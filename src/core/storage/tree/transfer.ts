// How cells get into a universe, and out again.
import { bottomOf, rectBetween, rightOf, wrap } from "../../rect.js";
import { forRange, type Work } from "../../work.js";
import type { BaseWorld } from "../../world/base-world.js";
import { LEAF_LEVEL, NODE_WORDS } from "./layout.js";
import { paint } from "./paint.js";
import { Tree } from "./tree.js";
import type { Universe } from "./universe.js";

/** Copies out the root and what is under it. */
export function* saveTree({ pool, root, level }: Universe): Work<Tree> {
  const numbers = new Int32Array(pool.size);
  const order = new Int32Array(pool.size);
  let [leafCount, branchCount] = [0, 0];

  // Numbers the nodes depth first, until the budget is spent. The next call skips those it has done.
  let budget = 0;
  function number(node: number, level: number): boolean {
    if (!node || numbers[node]) return true;
    for (let index = 0; index < 4 && level > LEAF_LEVEL; index++) {
      if (!number(pool.quarter(node, index), level - 1)) return false;
    }
    order[leafCount + branchCount] = node;
    numbers[node] = level > LEAF_LEVEL ? ++branchCount : -++leafCount;
    return --budget > 0;
  }
  do {
    budget = 2048;
    yield;
  } while (!number(root, level));

  const tree = new Tree(level, leafCount, branchCount);
  yield* forRange(leafCount + branchCount, (index) => {
    const from = order[index]! * NODE_WORDS;
    const node = numbers[order[index]!]!;
    if (node < 0) {
      for (let word = 0; word < NODE_WORDS; word++) {
        tree.leaves[-node * NODE_WORDS + word] = pool.words[from + word]!;
      }
    } else {
      for (let quarter = 0; quarter < 4; quarter++) {
        const part = (tree.branches[node * 4 + quarter] = numbers[pool.words[from + quarter]!]!);
        tree.populations[node]! += tree.population(part);
      }
    }
  });
  return tree;
}

/** Replaces a universe's cells with a tree's. */
export function* loadTree(universe: Universe, tree: Tree): Work {
  const { pool } = universe;
  const { leafCount, root } = tree;
  yield* pool.reserve(leafCount + root);
  const numbers = new Int32Array(leafCount + 1 + root);
  const part = (branch: number, index: number) => numbers[leafCount + tree.quarter(branch, index)]!;
  yield* forRange(numbers.length, (index) => {
    const node = index - leafCount;
    numbers[index] =
      node < 0
        ? pool.leaf(tree.leaves, -node * NODE_WORDS)
        : pool.join(part(node, 0), part(node, 1), part(node, 2), part(node, 3));
  });
  universe.root = numbers.at(-1)!;
  universe.level = tree.level;
}

const BAND_WORDS = 4096;
/** Reading a band also passes over the rest of the world, so there must not be too many. */
const MAX_BANDS = 512;

/** Adds the cells of a world that is not a tree, a band of rows at a time. */
export function* loadCells(universe: Universe, world: BaseWorld): Work {
  const { extent } = world;
  // Cutting at the rows of evenly spaced words gives each band a like share, however they are spread.
  const spacing = Math.max(BAND_WORDS, Math.ceil(world.bytes / 8 / MAX_BANDS));
  const cuts = new Set([bottomOf(extent)]);
  let count = 0;
  world.forEachWord((_x, y) => {
    if (++count % spacing === 0) cuts.add(y - wrap(y, 32));
  });
  let top = extent.y;
  for (const bottom of [...cuts].sort((a, b) => a - b)) {
    const band = rectBetween(extent.x, top, rightOf(extent), bottom);
    yield;
    yield* paint(universe, (visit) => world.forEachWord(visit, band), 1);
    top = bottom;
  }
}
