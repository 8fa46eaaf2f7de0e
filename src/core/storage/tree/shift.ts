import { wrap } from "../../rect.js";
import { runToEnd } from "../../task.js";
import { LEAF_LEVEL, LEAF_SIDE } from "./layout.js";
import type { Universe } from "./universe.js";

/** Moves all cells, in a time that depends on the number of distinct nodes and not on the population. */
export function shift(universe: Universe, dx: number, dy: number): void {
  const { pool } = universe;
  runToEnd(universe.padFor(Math.max(Math.abs(dx), Math.abs(dy))));
  const top = universe.level;
  const known = new Map([[0, 0]]);

  // The new root is a window on the middle of the old one, offset by the move. Each binary digit of
  // the window's place says, for one level, whether it starts in the first or second quarter across.
  const digit = (move: number, level: number) =>
    level === top ? +(move <= 0) : wrap(Math.floor(-move / 2 ** (level - 2)), 2);

  function join(part: (index: number) => number): number {
    const [nw, ne, sw, se] = [part(0), part(1), part(2), part(3)];
    if (pool.isFull) runToEnd(pool.reserve());
    return pool.join(nw, ne, sw, se);
  }

  function cutWindow(node: number, level: number): number {
    const quarter = (index: number) => pool.quarter(node, index);
    if (level === LEAF_LEVEL + 1) {
      pool.native.loadSquare(quarter(0), quarter(1), quarter(2), quarter(3));
      return pool.native.cutLeaf(wrap(-dx, LEAF_SIDE), wrap(-dy, LEAF_SIDE));
    }
    const sixteenth = (x: number, y: number) =>
      pool.quarter(quarter((x >> 1) + (y & 2)), (x & 1) + 2 * (y & 1));
    const block = (x: number, y: number) =>
      join((index) => sixteenth(x + (index & 1), y + (index >> 1)));
    const [left, above] = [digit(dx, level), digit(dy, level)];
    return join((index) => windowOf(block(left + (index & 1), above + (index >> 1)), level - 1));
  }

  function windowOf(node: number, level: number): number {
    if (!known.has(node)) known.set(node, cutWindow(node, level));
    return known.get(node)!;
  }

  runToEnd(universe.setRoot(windowOf(universe.root, top), top - 1));
}
