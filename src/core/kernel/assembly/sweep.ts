import { decide, HEXAGONAL, rowOnes, rowTwos } from "./rule";

function westOf(cells: v128, before: usize): v128 {
  return v128.or(i32x4.shl(cells, 1), i32x4.shr_u(v128.load(before), 31));
}

function eastOf(cells: v128, after: usize): v128 {
  return v128.or(i32x4.shr_u(cells, 1), i32x4.shl(v128.load(after), 31));
}

/**
 * Steps a strip of vectors from top to bottom, keeping each row's sums in registers for the next.
 * All places are in bytes. A vector's west and east neighbours lie `side` before and after it.
 */
export function sweep(
  kind: i32,
  from: usize,
  to: usize,
  stride: usize,
  side: usize,
  rows: usize,
): void {
  let at = from - stride;
  let cells = v128.load(at);
  let west = inline.always(westOf(cells, at - side));
  let east = inline.always(eastOf(cells, at + side));
  let aboveOnes = inline.always(rowOnes(kind, west, cells, east));
  let aboveTwos = inline.always(rowTwos(kind, west, cells, east));

  let alive = v128.load(from);
  west = inline.always(westOf(alive, from - side));
  east = inline.always(eastOf(alive, from + side));
  let besideOnes = v128.xor(west, east);
  let besideTwos = v128.and(west, east);
  let ownOnes = inline.always(rowOnes(kind, west, alive, east));
  let ownTwos = inline.always(rowTwos(kind, west, alive, east));

  at = from;
  for (const end = to + rows * stride; to != end; to += stride) {
    at += stride;
    cells = v128.load(at);
    west = inline.always(westOf(cells, at - side));
    east = inline.always(eastOf(cells, at + side));
    const belowOnes = inline.always(rowOnes(kind, east, cells, west));
    const belowTwos = inline.always(rowTwos(kind, east, cells, west));
    const next = inline.always(
      decide(kind, alive, aboveOnes, aboveTwos, besideOnes, besideTwos, belowOnes, belowTwos),
    );
    v128.store(to, next);

    alive = cells;
    aboveOnes = ownOnes;
    aboveTwos = ownTwos;
    besideOnes = v128.xor(west, east);
    besideTwos = v128.and(west, east);
    // Only on hexagons does a row add something else below it than above it.
    ownOnes = kind == HEXAGONAL ? inline.always(rowOnes(kind, west, cells, east)) : belowOnes;
    ownTwos = kind == HEXAGONAL ? inline.always(rowTwos(kind, west, cells, east)) : belowTwos;
  }
}
