import { countBits, lowestBit } from "../../bits.js";
import { bottomOf, rectBetween, rightOf, type Rect } from "../../rect.js";
import { LEAF_LEVEL, LEAF_SIDE, LEAF_WORDS } from "./layout.js";

/**
 * A quadtree that never changes and shares nothing with a pool. Branches count up from 1, each
 * after its quarters and the root last; leaves count down from -1.
 */
export class Tree {
  readonly leaves: Int32Array;
  readonly branches: Int32Array;
  /** The live cells under each branch. */
  readonly populations: Float64Array;
  #squareCount = 0;

  /** Creates an empty tree of the given size, for `saveTree` to fill. */
  constructor(
    readonly level: number,
    readonly leafCount: number,
    readonly root: number,
  ) {
    this.leaves = new Int32Array((leafCount + 1) * LEAF_WORDS);
    this.branches = new Int32Array((root + 1) * 4);
    this.populations = new Float64Array(root + 1);
  }

  get bytes(): number {
    return this.leaves.byteLength + this.branches.byteLength + this.populations.byteLength;
  }

  get nodeCount(): number {
    return this.leafCount + this.root;
  }

  quarter(branch: number, index: number): number {
    return this.branches[branch * 4 + index]!;
  }

  /** Returns the 16 cells of a leaf's row, as bits. */
  row(leaf: number, y: number): number {
    return (this.leaves[-leaf * LEAF_WORDS + (y >> 1)]! >>> ((y & 1) * 16)) & 0xffff;
  }

  /** Returns a cell's state. Unlike `forEachNode`, it allocates nothing. */
  cell(x: number, y: number): number {
    let half = 2 ** (this.level - 1);
    if (x < -half || x >= half || y < -half || y >= half) return 0;
    let node = this.root;
    let left = -half;
    let top = -half;
    for (; node > 0; half /= 2) {
      const across = x >= left + half ? 1 : 0;
      const down = y >= top + half ? 1 : 0;
      node = this.quarter(node, across + 2 * down);
      left += across * half;
      top += down * half;
    }
    return node && (this.row(node, y - top) >> (x - left)) & 1;
  }

  population(node = this.root): number {
    if (node >= 0) return this.populations[node]!;
    let count = 0;
    for (let word = 0; word < LEAF_WORDS; word++) {
      count += countBits(this.leaves[-node * LEAF_WORDS + word]!);
    }
    return count;
  }

  /** Visits the blocks of a leaf that have cells, with their top left corners. `side` is 2, 4 or 8. */
  countBlocks(leaf: number, side: number, visit: (x: number, y: number, count: number) => void) {
    const { leaves } = this;
    // Each word holds two rows, so the mask covers a block's columns twice.
    const mask = ((1 << side) - 1) * 0x10001;
    for (let y = 0; y < LEAF_SIDE; y += side) {
      const start = -leaf * LEAF_WORDS + (y >> 1);
      const end = start + (side >> 1);
      let occupied = 0;
      for (let word = start; word < end; word++) occupied |= leaves[word]!;
      for (let x = 0; occupied && x < LEAF_SIDE; x += side) {
        if (!(occupied & (mask << x))) continue;
        let count = 0;
        for (let word = start; word < end; word++) count += countBits(leaves[word]! & (mask << x));
        visit(x, y, count);
      }
    }
  }

  /** Counts the squares of 32 by 32 cells that have a live cell, including duplicates. */
  countSquares(): number {
    if (this.#squareCount) return this.#squareCount;
    const counts = new Float64Array(this.root + 1);
    for (let branch = 1; branch <= this.root; branch++) {
      let count = 0;
      for (let index = 0; index < 4; index++)
        count += counts[Math.max(0, this.quarter(branch, index))]!;
      // A branch of leaves is one such square.
      counts[branch] = count || 1;
    }
    return (this.#squareCount = counts[this.root]!);
  }

  /** Visits the nodes of one level that have cells and touch an area, with their top left corners. */
  forEachNode(level: number, area: Rect, visit: (node: number, x: number, y: number) => void) {
    const { x: left, y: top } = area;
    const [right, bottom, wanted] = [rightOf(area), bottomOf(area), 2 ** level];
    const { branches } = this;
    const descend = (node: number, x: number, y: number, side: number): void => {
      if (x >= right || y >= bottom || x + side <= left || y + side <= top) return;
      if (side === wanted) return visit(node, x, y);
      const half = side / 2;
      const at = node * 4;
      if (branches[at]) descend(branches[at], x, y, half);
      if (branches[at + 1]) descend(branches[at + 1]!, x + half, y, half);
      if (branches[at + 2]) descend(branches[at + 2]!, x, y + half, half);
      if (branches[at + 3]) descend(branches[at + 3]!, x + half, y + half, half);
    };
    const side = 2 ** this.level;
    if (this.root) descend(this.root, -side / 2, -side / 2, side);
  }

  bounds(): Rect | null {
    if (!this.root) return null;
    const [across, down] = [1, 2];
    const [left, top] = [this.edge(across, false), this.edge(down, false)];
    return rectBetween(left, top, this.edge(across, true), this.edge(down, true));
  }

  /**
   * Returns where the cells start or end along an axis. `axis` is 1 for x and 2 for y.
   * It follows, level by level, the distinct nodes that lie furthest in that direction.
   */
  private edge(axis: number, far: boolean): number {
    let place = -(2 ** (this.level - 1));
    let nodes = new Set([this.root]);
    const halves = (second: boolean) => {
      const found = new Set<number>();
      const first = second ? axis : 0;
      for (const node of nodes) {
        found.add(this.quarter(node, first)).add(this.quarter(node, first + 3 - axis));
      }
      found.delete(0);
      return found;
    };
    for (let level = this.level; level > LEAF_LEVEL; level--) {
      const outer = halves(far);
      if (outer.size ? far : !far) place += 2 ** (level - 1);
      nodes = outer.size ? outer : halves(!far);
    }
    let occupied = 0;
    for (const leaf of nodes) {
      for (let y = 0; y < LEAF_SIDE; y++) {
        const cells = this.row(leaf, y);
        if (cells) occupied |= axis === 1 ? cells : 1 << y;
      }
    }
    return place + (far ? 32 - Math.clz32(occupied) : lowestBit(occupied));
  }
}
