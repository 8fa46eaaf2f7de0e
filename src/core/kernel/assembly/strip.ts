import { addressOf } from "./memory";
import { decide, eastOf, HEXAGONAL, rowOnes, rowTwos, westOf } from "./rule";

/** Rows are swept in bands, so that the next strip finds its cache lines still loaded. */
const BAND: usize = 64;

export function sweepRows(
  kind: i32,
  from: usize,
  to: usize,
  stride: usize,
  columns: usize,
  rows: usize,
): void {
  for (let top: usize = 0; top < rows; top += BAND) {
    const height = min<usize>(BAND, rows - top);
    for (let start = top * stride; start < top * stride + columns; start += 4) {
      inline.always(
        sweepStrip(kind, addressOf(from + start), addressOf(to + start), stride << 2, height),
      );
    }
  }
}

/**
 * Steps a strip of vectors from top to bottom, and keeps each row's sums in registers for the next
 * row. Addresses and the stride are in bytes.
 */
function sweepStrip(kind: i32, from: usize, to: usize, stride: usize, rows: usize): void {
  let at = from - stride;
  let cells = v128.load(at);
  let west = westOf(cells, v128.load(at - 4));
  let east = eastOf(cells, v128.load(at + 4));
  let aboveOnes = inline.always(rowOnes(kind, west, cells, east));
  let aboveTwos = inline.always(rowTwos(kind, west, cells, east));

  let alive = v128.load(from);
  west = westOf(alive, v128.load(from - 4));
  east = eastOf(alive, v128.load(from + 4));
  let besideOnes = v128.xor(west, east);
  let besideTwos = v128.and(west, east);
  let ownOnes = inline.always(rowOnes(kind, west, alive, east));
  let ownTwos = inline.always(rowTwos(kind, west, alive, east));

  at = from;
  for (const end = to + rows * stride; to != end; to += stride) {
    at += stride;
    cells = v128.load(at);
    west = westOf(cells, v128.load(at - 4));
    east = eastOf(cells, v128.load(at + 4));
    const near = kind == HEXAGONAL ? east : west;
    const belowOnes = inline.always(rowOnes(kind, near, cells, east));
    const belowTwos = inline.always(rowTwos(kind, near, cells, east));
    const next = inline.always(
      decide(kind, alive, aboveOnes, aboveTwos, besideOnes, besideTwos, belowOnes, belowTwos),
    );
    v128.store(to, next);

    alive = cells;
    aboveOnes = ownOnes;
    aboveTwos = ownTwos;
    besideOnes = v128.xor(west, east);
    besideTwos = v128.and(west, east);
    // Only on hexagons does a row contribute different counts to the rows above and below it.
    ownOnes = kind == HEXAGONAL ? inline.always(rowOnes(kind, west, cells, east)) : belowOnes;
    ownTwos = kind == HEXAGONAL ? inline.always(rowTwos(kind, west, cells, east)) : belowTwos;
  }
}
