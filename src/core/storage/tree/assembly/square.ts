// AssemblyScript. Where the recursion ends: four leaves side by side, stepped as rows of bits.
import { CONWAY, decide } from "../../../kernel/assembly/rule";
import { INSET, LEAF, LEAF_SIDE, LEAF_WORDS, SQUARE } from "../layout";
import { addressOf, leaf } from "./nodes";

const ROWS: usize = SQUARE * 4;

/** Steps the rows at `SQUARE` under the pool's rule. Only the middle leaf has to be correct. */
declare function stepRows(generations: u32): void;

/** Writes the eight rows that two records hold side by side. */
function loadRows(to: usize, west: usize, east: usize): void {
  if (ASC_FEATURE_SIMD) {
    const left = v128.load(west);
    const right = v128.load(east);
    v128.store(to, v128.shuffle<u16>(left, right, 0, 8, 1, 9, 2, 10, 3, 11));
    v128.store(to, v128.shuffle<u16>(left, right, 4, 12, 5, 13, 6, 14, 7, 15), 16);
  } else {
    for (let at: usize = 0; at < 16; at += 2)
      store<u32>(to + 2 * at, (<u32>load<u16>(west + at)) | ((<u32>load<u16>(east + at)) << 16));
  }
}

export function loadSquare(nw: u32, ne: u32, sw: u32, se: u32): void {
  inline.always(loadRows(ROWS, addressOf(nw), addressOf(ne)));
  inline.always(loadRows(ROWS + 32, addressOf(nw + 1), addressOf(ne + 1)));
  inline.always(loadRows(ROWS + 64, addressOf(sw), addressOf(se)));
  inline.always(loadRows(ROWS + 96, addressOf(sw + 1), addressOf(se + 1)));
}

/** Returns the leaf that has its top left at x,y of the square. */
export function cutLeaf(x: u32, y: u32): u32 {
  const from = ROWS + 4 * y;
  if (ASC_FEATURE_SIMD) {
    for (let half: usize = 0; half < 32; half += 16) {
      const upper = i32x4.shr_u(i32x4.shl(v128.load(from + 2 * half), LEAF_SIDE - x), LEAF_SIDE);
      const lower = i32x4.shr_u(
        i32x4.shl(v128.load(from + 2 * half, 16), LEAF_SIDE - x),
        LEAF_SIDE,
      );
      v128.store(half + LEAF * 4, i16x8.narrow_i32x4_u(upper, lower));
    }
  } else {
    for (let row: usize = 0; row < <usize>(2 * LEAF_WORDS); row++)
      store<u16>(LEAF * 4 + 2 * row, load<u32>(from + 4 * row) >> x);
  }
  return leaf();
}

/** Advances four rows by one generation, given the six rows from the one above them on. */
function stepVector(above: v128, later: v128): v128 {
  const alive = v128.shuffle<u32>(above, later, 1, 2, 3, 4);
  const below = v128.shuffle<u32>(above, later, 2, 3, 4, 5);
  // The sums are of columns, so the rule sees the square turned on its side.
  const besideOnes = v128.xor(above, below);
  const besideTwos = v128.and(above, below);
  const ones = v128.xor(besideOnes, alive);
  const twos = v128.or(besideTwos, v128.and(besideOnes, alive));
  return inline.always(
    decide(
      CONWAY,
      alive,
      i32x4.shl(ones, 1),
      i32x4.shl(twos, 1),
      besideOnes,
      besideTwos,
      i32x4.shr_u(ones, 1),
      i32x4.shr_u(twos, 1),
    ),
  );
}

/** Steps in place. The rows move up by one in each generation, and fewer of them are needed each time. */
function stepConway(first: usize, generations: u32): void {
  for (let margin = 2 * generations; margin; margin -= 2) {
    const end = first + 4 * (LEAF_SIDE - 2 + margin);
    let rows = v128.load(first);
    for (let at = first; at < end; at += 16) {
      const later = v128.load(at, 16);
      v128.store(at, inline.always(stepVector(rows, later)));
      rows = later;
    }
  }
}

/** Returns the middle leaf of a branch of leaves, up to `INSET` generations ahead. */
export function stepSquare(node: u32, generations: u32, isConway: bool): u32 {
  const at = addressOf(node);
  inline.always(loadSquare(load<u32>(at), load<u32>(at, 4), load<u32>(at, 8), load<u32>(at, 12)));
  if (ASC_FEATURE_SIMD) {
    if (isConway) {
      inline.always(stepConway(ROWS + 4 * (INSET - generations), generations));
      return inline.always(cutLeaf(INSET, INSET - generations));
    }
  }
  stepRows(generations);
  return cutLeaf(INSET, INSET);
}
