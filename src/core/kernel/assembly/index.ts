// AssemblyScript: the kernel that ../kernel.ts describes, 128 cells an operation.
import {
  ANYWHERE,
  EAST,
  LINKS,
  NORTH,
  NORTH_EAST,
  NORTH_WEST,
  PAGE_WORDS,
  SOUTH,
  SOUTH_EAST,
  SOUTH_WEST,
  WEST,
} from "../tile-layout";
import { CONWAY, HEXAGONAL, MOORE, storeTerms, TERMS_END, VON_NEUMANN } from "./rule";
import { sweep } from "./sweep";

// A tile is gathered into a strip of ten rows, each with its west, own, east and next cells.
const STRIP: usize = TERMS_END + 64;
const STRIP_STRIDE: usize = 64;

/** Where the scratch memory starts, in bytes. */
export const SCRATCH: usize = 1024;

/** Rows are swept in bands, so that the next strip finds its cache lines still loaded. */
const BAND: usize = 64;

let ruleKind = CONWAY;

export function setRule(kind: i32, birth: i32, survival: i32): void {
  ruleKind = kind;
  if (kind != CONWAY) storeTerms(birth, survival);
}

function sweepByRule(from: usize, to: usize, stride: usize, side: usize, rows: usize): void {
  if (ruleKind == CONWAY) inline.always(sweep(CONWAY, from, to, stride, side, rows));
  else if (ruleKind == MOORE) inline.always(sweep(MOORE, from, to, stride, side, rows));
  else if (ruleKind == HEXAGONAL) inline.always(sweep(HEXAGONAL, from, to, stride, side, rows));
  else inline.always(sweep(VON_NEUMANN, from, to, stride, side, rows));
}

function addressOf(word: usize): usize {
  return SCRATCH + (word << 2);
}

export function stepRows(from: usize, to: usize, stride: usize, columns: usize, rows: usize): void {
  for (let top: usize = 0; top < rows; top += BAND) {
    const height = min<usize>(BAND, rows - top);
    for (let start = top * stride; start < top * stride + columns; start += 4) {
      inline.always(
        sweepByRule(addressOf(from + start), addressOf(to + start), stride << 2, 4, height),
      );
    }
  }
}

function linkedPage(tile: usize, direction: usize, page: usize): usize {
  return addressOf(load<u32>(addressOf(tile + LINKS + direction)) + page);
}

/** Copies a page into one column of the strip, with the rows just above and below it. */
function gather(column: usize, above: usize, own: usize, below: usize): void {
  const first = v128.load(own);
  const last = v128.load(own, 112);
  v128.store(column - STRIP_STRIDE, i32x4.shuffle(v128.load(above, 112), last, 3, 4, 5, 6));
  v128.store(column, first);
  v128.store(column, v128.load(own, 16), STRIP_STRIDE);
  v128.store(column, v128.load(own, 32), STRIP_STRIDE * 2);
  v128.store(column, v128.load(own, 48), STRIP_STRIDE * 3);
  v128.store(column, v128.load(own, 64), STRIP_STRIDE * 4);
  v128.store(column, v128.load(own, 80), STRIP_STRIDE * 5);
  v128.store(column, v128.load(own, 96), STRIP_STRIDE * 6);
  v128.store(column, last, STRIP_STRIDE * 7);
  v128.store(column, i32x4.shuffle(first, v128.load(below), 1, 2, 3, 4), STRIP_STRIDE * 8);
}

export function stepTile(tile: usize, page: usize): i32 {
  inline.always(
    gather(
      STRIP,
      linkedPage(tile, NORTH_WEST, page),
      linkedPage(tile, WEST, page),
      linkedPage(tile, SOUTH_WEST, page),
    ),
  );
  inline.always(
    gather(
      STRIP + 16,
      linkedPage(tile, NORTH, page),
      addressOf(tile + page),
      linkedPage(tile, SOUTH, page),
    ),
  );
  inline.always(
    gather(
      STRIP + 32,
      linkedPage(tile, NORTH_EAST, page),
      linkedPage(tile, EAST, page),
      linkedPage(tile, SOUTH_EAST, page),
    ),
  );
  const result = STRIP + 48;
  inline.always(sweepByRule(STRIP + 16, result, STRIP_STRIDE, 16, 8));

  const target = addressOf(tile + (page ^ PAGE_WORDS));
  const top = load<u32>(result) ^ load<u32>(target);
  const bottom = load<u32>(result + 7 * STRIP_STRIDE + 12) ^ load<u32>(target + 124);
  let all = i32x4.splat(0);
  for (let row: usize = 0; row < 8; row++) {
    const next = v128.load(result + row * STRIP_STRIDE);
    all = v128.or(all, v128.xor(next, v128.load(target + row * 16)));
    v128.store(target + row * 16, next);
  }
  return (
    ((top & 1) << NORTH_WEST) |
    (i32(top != 0) << NORTH) |
    ((top >>> 31) << NORTH_EAST) |
    (i32(i32x4.bitmask(i32x4.shl(all, 31)) != 0) << WEST) |
    (i32(i32x4.bitmask(all) != 0) << EAST) |
    ((bottom & 1) << SOUTH_WEST) |
    (i32(bottom != 0) << SOUTH) |
    ((bottom >>> 31) << SOUTH_EAST) |
    (i32(v128.any_true(all)) << ANYWHERE)
  );
}
