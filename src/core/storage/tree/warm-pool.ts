import { runToEnd, type Task } from "../../task.js";
import type { Setup } from "../../world/base-world.js";
import { DEFAULT_MEMORY } from "./node-pool.js";
import { loadTree, saveTree } from "./transfer.js";
import type { Tree } from "./tree.js";
import { Universe } from "./universe.js";

/** Stepping a tree needs about this many times its own memory. */
const MEMORY_PER_TREE_BYTE = 32;

/** The pool that was used last. It is held weakly, so that its memory is freed when playback stops. */
let latest: WeakRef<WarmPool> | undefined;

/** A pool that keeps its results from one step to the next, because playback meets the same squares again. */
export class WarmPool {
  /** It is absent during a change, so that a change that fails or is dropped leaves no broken pool. */
  #idle?: { universe: Universe; maxMemory: number; rule: string; tree: Tree };

  /** Returns the pool that has just produced a tree, or else a new pool. */
  static for(tree: Tree | undefined): WarmPool {
    const pool = latest?.deref();
    return tree && pool && pool.#idle?.tree === tree ? pool : new WarmPool();
  }

  /** Returns any pool that is not in the middle of a change. */
  static any(): WarmPool {
    const pool = latest?.deref();
    return pool && pool.#idle ? pool : new WarmPool();
  }

  /** Applies a change to a tree, or to an empty plane, and returns the new tree. */
  *update(
    source: Tree | undefined,
    { rule }: Setup,
    change: (universe: Universe) => Task,
  ): Task<Tree> {
    let maxMemory = DEFAULT_MEMORY;
    while (maxMemory < (source?.bytes ?? 0) * MEMORY_PER_TREE_BYTE) maxMemory *= 2;
    const idle = this.#idle;
    this.#idle = undefined;
    const isReusable = source && idle?.rule === rule.text && idle.maxMemory === maxMemory;
    const universe = isReusable ? idle.universe : new Universe(maxMemory);
    if (source && !(isReusable && idle.tree === source)) yield* loadTree(universe, source);
    yield* change(universe);
    const tree = yield* saveTree(universe);
    this.#idle = { universe, maxMemory, rule: rule.text, tree };
    latest = new WeakRef(this);
    return tree;
  }
}

/** Applies a change to a tree at once. */
export const updateTree = (tree: Tree, setup: Setup, change: (universe: Universe) => Task): Tree =>
  runToEnd(WarmPool.any().update(tree, setup, change));
