import { quote } from "../errors.js";
import { TREE_MARK } from "../patterns/pattern.js";
import { LEAF_LEVEL, LEAF_SIDE, MIN_ROOT, LEAF_WORDS } from "../storage/tree/layout.js";
import { shift } from "../storage/tree/shift.js";
import { Universe } from "../storage/tree/universe.js";
import { runToEnd } from "../task.js";
import { failAt, forEachLine } from "./text.js";

/** A leaf in the file is 8 by 8 cells, which is a quarter of a leaf in the pool. */
const BLOCK_LEVEL = 3;
const BLOCK_SIDE = 8;
/** This is far beyond the limit of coordinates, because a root may have wide empty borders. */
const MAX_LEVEL = 1024;

const CUT_SHORT = "The file seems to be cut short. Download or copy all of it again.";

/**
 * Returns the universe that a macrocell file describes, with the last node's middle at 0,0.
 *
 * @param mustBeWhole Whether to refuse nodes that no later node uses. A file lists each node after
 * its parts, so such nodes show that the end of the file is missing.
 */
export function readNodes(text: string, mustBeWhole = false): Universe {
  const universe = new Universe();
  const { pool } = universe;
  // These lists are indexed by the file's node numbers: each node's level, its number in the pool,
  // whether it is used, and a block's rows.
  const levels = [0];
  const nodes = [0];
  const isUsed = [true];
  let blockRows = new Uint8Array(2 * BLOCK_SIDE);
  let offset = 0;
  const failOnLine = (reason: string) => failAt(text, offset, reason);

  function readBlock(line: string): void {
    const start = levels.length * BLOCK_SIDE;
    if (start >= blockRows.length) {
      const old = blockRows;
      (blockRows = new Uint8Array(2 * start)).set(old);
    }
    let [x, y] = [0, 0];
    for (const symbol of line) {
      if (symbol === "$") [x, y] = [0, y + 1];
      else if (x === BLOCK_SIDE || y >= BLOCK_SIDE) failOnLine("A leaf is at most 8 by 8 cells.");
      else blockRows[start + y]! |= +(symbol === "*") << x++;
    }
    levels.push(BLOCK_LEVEL);
    nodes.push(0);
  }

  function readBranch(line: string): void {
    if (!/^\d+(\s+\d+){4}$/.test(line)) {
      const isLast = !text.slice(offset + line.length).trim();
      failOnLine(
        `${quote(line)} is neither a leaf of ".", "*" and "$" nor five numbers.${isLast ? ` ${CUT_SHORT}` : ""}`,
      );
    }
    const [level = 0, ...parts] = line.split(/\s+/).map(Number);
    if (level === 1) failOnLine("This is a multi-state file. Save it under a two-state rule.");
    if (level < LEAF_LEVEL || level > MAX_LEVEL)
      failOnLine(`A node's level must be from ${LEAF_LEVEL} to ${MAX_LEVEL}, not ${level}.`);
    for (const part of parts) {
      if (part >= levels.length) failOnLine(`Node ${part} has not been defined yet.`);
      if (part && levels[part] !== level - 1) {
        failOnLine(`Node ${part} has level ${levels[part]}, where level ${level - 1} is needed.`);
      }
      isUsed[part] = true;
    }
    levels.push(level);
    nodes.push(level === LEAF_LEVEL ? leafOf(parts) : branchOf(parts.map((part) => nodes[part]!)));
  }

  const branchOf = ([nw = 0, ne = 0, sw = 0, se = 0]: number[]) => pool.join(nw, ne, sw, se);

  /** Joins four 8 by 8 blocks into a leaf of the pool. */
  function leafOf(blocks: number[]): number {
    const words = new Int32Array(LEAF_WORDS);
    for (const [index, block] of blocks.entries()) {
      for (let y = 0; y < BLOCK_SIDE; y++) {
        const place = (index & 1) * BLOCK_SIDE + (y & 1) * LEAF_SIDE;
        words[(index & 2) * 2 + (y >> 1)]! |= blockRows[block * BLOCK_SIDE + y]! << place;
      }
    }
    return pool.leaf(words);
  }

  forEachLine(text, (line, start) => {
    // Each frame of a timeline that Golly recorded has a root of its own.
    const frameRoot = +(/^#FRAME +\d+ +(\d+)/.exec(line)?.[1] ?? 0);
    if (frameRoot < isUsed.length) isUsed[frameRoot] = true;
    if (line.startsWith("#") || (line.startsWith(TREE_MARK) && nodes.length === 1)) return;
    offset = start;
    if (pool.isFull) runToEnd(pool.reserve());
    if (/^[.*$]+$/.test(line)) readBlock(line);
    else readBranch(line);
    isUsed.push(false);
  });

  const last = nodes.length - 1;
  const unused = isUsed.indexOf(false);
  if (mustBeWhole && unused >= 0 && unused < last) {
    failOnLine(
      `The last node should hold all others, but node ${unused} is left over. ${CUT_SHORT}`,
    );
  }
  const level = levels[last]!;
  runToEnd(pool.reserve());
  if (level >= MIN_ROOT) {
    runToEnd(universe.setRoot(nodes[last]!, level));
  } else if (last) {
    // A node too small to be a root starts with its corner at 0,0, and is then moved.
    const node = level === BLOCK_LEVEL ? leafOf([last, 0, 0, 0]) : nodes[last]!;
    universe.root = pool.join(0, 0, 0, level > LEAF_LEVEL ? node : pool.join(node, 0, 0, 0));
    shift(universe, -(2 ** (level - 1)), -(2 ** (level - 1)));
  }
  return universe;
}
