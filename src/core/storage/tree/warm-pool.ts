import { runToEnd } from "../../work.js";
import type { Setup } from "../../world/base-world.js";
import { DEFAULT_MEMORY } from "./node-pool.js";
import { Stepper } from "./stepper.js";
import { loadTree, saveTree } from "./transfer.js";
import type { Tree } from "./tree.js";
import { Universe } from "./universe.js";

/** A pool with more nodes, about 40 MB of them, is not kept: the next step starts a fresh one. */
const MAX_CACHED = 1_000_000;
/** A tree needs several times its own size to be stepped. */
const ROOM_TO_STEP = 32;

interface WarmPool {
  stepper?: Stepper;
  /** The tree that the stepper's universe holds. */
  tree?: Tree;
}

// Playing meets the same squares again and again, so the pool outlives a step. It is held weakly,
// so that it goes when playing stops. There is one holder, changed in place, because a WeakRef
// keeps its target until the present job ends, and a loop of steps would keep every one.
let holder: WeakRef<WarmPool> | undefined;

/** The tree that a change makes of another. Jumps have their own pools, and never come here. */
export function updateTree(tree: Tree, setup: Setup, change: (stepper: Stepper) => void): Tree {
  const warm = holder?.deref() ?? {};
  holder = new WeakRef(warm);
  const last = { ...warm };
  // A change that fails must not leave its pool for the next.
  warm.stepper = warm.tree = undefined;

  const maxMemory = Math.max(DEFAULT_MEMORY, tree.bytes * ROOM_TO_STEP);
  const reusable =
    last.stepper?.setup.rule.text === setup.rule.text && maxMemory === DEFAULT_MEMORY;
  const stepper = reusable ? last.stepper! : new Stepper(new Universe(maxMemory), setup);
  const { universe } = stepper;
  if (!reusable || last.tree !== tree) runToEnd(loadTree(universe, tree));
  change(stepper);
  const changed = runToEnd(saveTree(universe));
  if (universe.pool.size <= MAX_CACHED) Object.assign(warm, { stepper, tree: changed });
  return changed;
}
