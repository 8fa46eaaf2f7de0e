import { failOnCoordinates } from "../../checks.js";
import type { Task } from "../../task.js";
import { collect } from "./collect.js";
import { MIN_ROOT } from "./layout.js";
import { DEFAULT_MEMORY, NodePool } from "./node-pool.js";

/** A root of this level reaches 2^53 cells in each direction. */
const MAX_ROOT = 54;

/** A mutable plane: a pool of nodes, and the root node that holds all the cells. */
export class Universe {
  readonly pool: NodePool;
  root = 0;
  level = MIN_ROOT;

  constructor(maxMemory = DEFAULT_MEMORY) {
    this.pool = new NodePool(maxMemory);
  }

  /** Adds empty borders until the root has at least this level. */
  *padTo(level: number): Task {
    const { pool } = this;
    for (; this.level < level; this.level++) {
      yield* this.ensureRoom();
      this.root = pool.join(
        pool.join(0, 0, 0, pool.quarter(this.root, 0)),
        pool.join(0, 0, pool.quarter(this.root, 1), 0),
        pool.join(0, pool.quarter(this.root, 2), 0, 0),
        pool.join(pool.quarter(this.root, 3), 0, 0, 0),
      );
    }
  }

  /** Pads so that cells which move up to this far stay within the root's middle half. */
  *padFor(distance: number): Task {
    yield* this.padTo(Math.max(this.level + 1, levelReaching(distance) + 1) + 1);
  }

  /** Sets the root, and removes its empty borders. */
  *setRoot(root: number, level: number): Task {
    const { pool } = this;
    const inner = (index: number) => pool.quarter(pool.quarter(this.root, index), 3 - index);
    const hasBorder = (index: number) =>
      [0, 1, 2, 3].every(
        (part) => part === 3 - index || !pool.quarter(pool.quarter(this.root, index), part),
      );
    this.root = root;
    for (this.level = level; this.level > MIN_ROOT; this.level--) {
      if (![0, 1, 2, 3].every(hasBorder)) break;
      yield* this.ensureRoom();
      this.root = pool.join(inner(0), inner(1), inner(2), inner(3));
    }
    if (this.level > MAX_ROOT) failOnCoordinates();
  }

  /** Makes room for more records. It grows the pool if it can, and otherwise collects garbage. */
  *ensureRoom(records = 0): Task {
    const { pool } = this;
    while (!pool.hasRoomFor(records) && pool.canGrow) yield* pool.grow();
    if (pool.hasRoomFor(records)) return;
    this.root = yield* collect(pool, this.root);
    // A pool that stays nearly full would spend its time collecting.
    if (!pool.hasRoomFor(records + pool.capacity / 10)) pool.failOutOfMemory();
  }
}

/** Returns the level of the smallest root that reaches further than `distance` from 0,0. */
export function levelReaching(distance: number): number {
  let level = MIN_ROOT;
  while (2 ** (level - 1) <= distance) level++;
  return level;
}
