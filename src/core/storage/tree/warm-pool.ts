import { runToEnd, type Work } from "../../work.js";
import type { Setup } from "../../world/base-world.js";
import { DEFAULT_MEMORY } from "./node-pool.js";
import { loadTree, saveTree } from "./transfer.js";
import type { Tree } from "./tree.js";
import { Universe } from "./universe.js";

/** A tree needs several times its own size to be stepped. */
const ROOM_TO_STEP = 32;

/** A pool that outlives a step, because playing meets the same squares again and again. */
export class WarmPool {
  /** It is absent during a change, so that a change that fails or is dropped leaves no broken pool. */
  #idle?: { universe: Universe; rule: string; tree: Tree };

  /** Returns the tree that a change makes of some cells. `source` is a tree, or work that loads the cells. */
  *update(source: Tree, { rule }: Setup, change: (universe: Universe) => Work): Work<Tree> {
    const maxMemory = Math.max(DEFAULT_MEMORY, source.bytes * ROOM_TO_STEP);
    const last =
      this.#idle?.rule === rule.text && maxMemory === DEFAULT_MEMORY ? this.#idle : undefined;
    this.#idle = undefined;
    const universe = last?.universe ?? new Universe(maxMemory);
    if (last?.tree !== source) yield* loadTree(universe, source);
    yield* change(universe);
    const tree = yield* saveTree(universe);
    this.#idle = { universe, rule: rule.text, tree };
    return tree;
  }
}

// The pool is held weakly, so that it goes when playing stops.
let shared: WeakRef<WarmPool> | undefined;

export function updateTree(tree: Tree, setup: Setup, change: (universe: Universe) => Work): Tree {
  const pool = shared?.deref() ?? new WarmPool();
  shared = new WeakRef(pool);
  return runToEnd(pool.update(tree, setup, change));
}
