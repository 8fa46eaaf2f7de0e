import type { Work } from "../../work.js";
import type { WordVisitor } from "../../world/base-world.js";
import { TileIndex } from "../tile-index.js";
import { LEAF_LEVEL, LEAF_SIDE, NODE_WORDS } from "./layout.js";
import { levelReaching, type Universe } from "./universe.js";

/** Some cells, sorted into the leaves that they fall in. */
class Stencil {
  readonly index = new TileIndex();
  readonly words = new Array<number>(NODE_WORDS).fill(0);
  /** The greatest distance of a leaf from 0,0, along either axis. */
  reach = 0;

  add(x: number, y: number, bits: number): void {
    if (!bits) return;
    const [column, row] = [Math.floor(x / LEAF_SIDE), Math.floor(y / LEAF_SIDE)];
    const leaf = this.index.find(column, row) || this.addLeaf(column, row);
    this.words[leaf * NODE_WORDS + ((y & 15) >> 1)]! |= bits << ((x & 15) + (y & 1) * 16);
  }

  private addLeaf(column: number, row: number): number {
    this.reach = Math.max(this.reach, Math.max(column, row, -1 - column, -1 - row) * LEAF_SIDE);
    for (let word = 0; word < NODE_WORDS; word++) this.words.push(0);
    return this.index.add(column, row);
  }
}

/** Sets cells to a state. Each word that is given has one cell, or starts at a multiple of 16. */
export function* paint(
  universe: Universe,
  forEachWord: (visit: WordVisitor) => void,
  state: number,
): Work {
  const { pool } = universe;
  const stencil = new Stencil();
  forEachWord((x, y, bits) => {
    stencil.add(x, y, bits & 0xffff);
    stencil.add(x + LEAF_SIDE, y, bits >>> 16);
  });
  yield;
  const { columns, rows } = stencil.index;
  const cells = new Int32Array(NODE_WORDS);
  let painted = 0;

  /** A node with the stencil's leaves that lie in it painted on. Places count in leaves. */
  function* over(
    node: number,
    level: number,
    x: number,
    y: number,
    leaves: number[],
  ): Work<number> {
    if (level === LEAF_LEVEL) {
      for (let word = 0; word < NODE_WORDS; word++) {
        const mask = stencil.words[leaves[0]! * NODE_WORDS + word]!;
        cells[word] = (pool.words[node * NODE_WORDS + word]! & ~mask) | (mask & -state);
      }
      return pool.leaf(cells);
    }
    if (++painted % 256 === 0) yield;
    const half = 2 ** (level - 1 - LEAF_LEVEL);
    const shares: number[][] = [[], [], [], []];
    for (const leaf of leaves) {
      shares[+(columns[leaf]! >= x + half) + 2 * +(rows[leaf]! >= y + half)]!.push(leaf);
    }
    const quarters: number[] = [];
    for (const [index, share] of shares.entries()) {
      const [left, top] = [x + (index & 1) * half, y + (index >> 1) * half];
      const old = pool.quarter(node, index);
      quarters.push(share.length ? yield* over(old, level - 1, left, top, share) : old);
      if (pool.isFull) yield* pool.reserve();
    }
    return pool.join(quarters[0]!, quarters[1]!, quarters[2]!, quarters[3]!);
  }

  yield* universe.padTo(levelReaching(stencil.reach));
  yield* pool.reserve();
  const { root, level } = universe;
  const corner = -(2 ** (level - 1 - LEAF_LEVEL));
  const all = [...columns.keys()].slice(1);
  yield* universe.setRoot(yield* over(root, level, corner, corner, all), level);
}
