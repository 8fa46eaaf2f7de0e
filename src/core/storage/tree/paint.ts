import { chargeForSlice, runToEnd, type Task } from "../../task.js";
import type { WordVisitor } from "../../world/base-world.js";
import { TileIndex } from "../tile-index.js";
import { LEAF_LEVEL, LEAF_SIDE, LEAF_WORDS } from "./layout.js";
import { levelReaching, type Universe } from "./universe.js";

/** A leaf and its share of the branches above it, unless it lies far from all others. */
const RECORDS_PER_LEAF = 4;

/** A set of cells, grouped by the leaf that contains them. */
class LeafMasks {
  readonly index = new TileIndex();
  readonly words = new Array<number>(LEAF_WORDS).fill(0);
  /** The greatest distance of a leaf from 0,0, along either axis. */
  reach = 0;

  add(x: number, y: number, bits: number): void {
    if (!bits) return;
    const [column, row] = [Math.floor(x / LEAF_SIDE), Math.floor(y / LEAF_SIDE)];
    const leaf = this.index.find(column, row) || this.addLeaf(column, row);
    this.words[leaf * LEAF_WORDS + ((y & 15) >> 1)]! |= bits << ((x & 15) + (y & 1) * 16);
  }

  private addLeaf(column: number, row: number): number {
    this.reach = Math.max(this.reach, Math.max(column, row, -1 - column, -1 - row) * LEAF_SIDE);
    for (let word = 0; word < LEAF_WORDS; word++) this.words.push(0);
    return this.index.add(column, row);
  }
}

/** Sets cells to a state. Each word that is given has one cell, or starts at a multiple of 16. */
export function* paint(
  universe: Universe,
  forEachWord: (visit: WordVisitor) => void,
  state: number,
): Task {
  const { pool } = universe;
  const masks = new LeafMasks();
  forEachWord((x, y, bits) => {
    masks.add(x, y, bits & 0xffff);
    masks.add(x + LEAF_SIDE, y, bits >>> 16);
  });
  yield chargeForSlice();
  const { columns, rows } = masks.index;
  const cells = new Int32Array(LEAF_WORDS);
  const leaves = Int32Array.from({ length: masks.index.size - 1 }, (_, index) => index + 1);

  /** Moves to the front of a range of leaves those that lie before a place. Returns where the others start. */
  function partition(start: number, end: number, places: ArrayLike<number>, place: number): number {
    for (let at = start; at < end; at++) {
      const leaf = leaves[at]!;
      if (places[leaf]! >= place) continue;
      leaves[at] = leaves[start]!;
      leaves[start++] = leaf;
    }
    return start;
  }

  /** Returns a node with a range of the masks painted on it. Its place and side count in leaves. */
  function paintNode(
    node: number,
    side: number,
    x: number,
    y: number,
    start: number,
    end: number,
  ): number {
    if (start === end) return node;
    if (pool.isFull) runToEnd(pool.reserve());
    if (side === 1) {
      for (let word = 0; word < LEAF_WORDS; word++) {
        const mask = masks.words[leaves[start]! * LEAF_WORDS + word]!;
        cells[word] = (pool.leafWord(node, word) & ~mask) | (mask & -state);
      }
      return pool.leaf(cells);
    }
    const half = side / 2;
    const south = partition(start, end, rows, y + half);
    const northEast = partition(start, south, columns, x + half);
    const southEast = partition(south, end, columns, x + half);
    const nw = paintNode(pool.quarter(node, 0), half, x, y, start, northEast);
    const ne = paintNode(pool.quarter(node, 1), half, x + half, y, northEast, south);
    const sw = paintNode(pool.quarter(node, 2), half, x, y + half, south, southEast);
    const se = paintNode(pool.quarter(node, 3), half, x + half, y + half, southEast, end);
    if (pool.isFull) runToEnd(pool.reserve());
    return pool.join(nw, ne, sw, se);
  }

  yield* universe.padTo(levelReaching(masks.reach));
  // The pool grows here if possible, because this code can yield and `paintNode` cannot.
  while (!pool.hasRoomFor(RECORDS_PER_LEAF * leaves.length) && pool.canGrow) yield* pool.grow();
  const { root, level } = universe;
  const side = 2 ** (level - LEAF_LEVEL);
  yield* universe.setRoot(paintNode(root, side, -side / 2, -side / 2, 0, leaves.length), level);
}
