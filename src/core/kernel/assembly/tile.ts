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
import { addressOf } from "./memory";
import { decide, eastOf, HEXAGONAL, rowOnes, rowTwos, westOf } from "./rule";

/** The byte offset of the last of a page's eight vectors. */
const LAST: usize = 7 * 16;

/** Returns the byte address of a tile's page, given the tile's first word. */
function pageOf(tile: u32, page: usize): usize {
  return addressOf(page) + (tile << 2);
}

/** Returns the rows above those of a page's first vector. */
function rowsAbove(own: usize, above: usize): v128 {
  return i32x4.shuffle(v128.load(above, LAST), v128.load(own, LAST), 3, 4, 5, 6);
}

/** Returns the rows below those of a page's last vector. */
function rowsBelow(own: usize, below: usize): v128 {
  return i32x4.shuffle(v128.load(own), v128.load(below), 1, 2, 3, 4);
}

/**
 * Writes one vector of the page at `target`, and returns how it differs from the one that it
 * replaces.
 */
function stepVector(
  kind: i32,
  target: usize,
  index: usize,
  northWest: v128,
  north: v128,
  northEast: v128,
  west: v128,
  alive: v128,
  east: v128,
  southWest: v128,
  south: v128,
  southEast: v128,
): v128 {
  const near = kind == HEXAGONAL ? southEast : southWest;
  const next = inline.always(
    decide(
      kind,
      alive,
      inline.always(rowOnes(kind, northWest, north, northEast)),
      inline.always(rowTwos(kind, northWest, north, northEast)),
      v128.xor(west, east),
      v128.and(west, east),
      inline.always(rowOnes(kind, near, south, southEast)),
      inline.always(rowTwos(kind, near, south, southEast)),
    ),
  );
  const difference = v128.xor(next, v128.load(target + 16 * index));
  v128.store(target + 16 * index, next);
  return difference;
}

function orOfFour(a: v128, b: v128, c: v128, d: v128): v128 {
  return v128.or(v128.or(a, b), v128.or(c, d));
}

/**
 * Steps a tile as a strip of eight vectors, and reads its neighbors in place. The rows are unrolled
 * by hand, because V8 does not unroll such a loop and its overhead is high. The optimizer computes
 * each row's sums once, although three rows use them.
 *
 * `c1` to `c8` are the tile's cells, and `c0` and `c9` are the rows above and below them. `w` and
 * `e` are their neighbors to the west and east, and `d` is their difference from two generations
 * ago.
 */
export function sweepTile(kind: i32, tile: usize, page: usize): i32 {
  const links = addressOf(tile + LINKS);
  const own = addressOf(tile + page);
  const before = pageOf(load<u32>(links, 4 * WEST), page);
  const after = pageOf(load<u32>(links, 4 * EAST), page);
  const to = addressOf(tile + (page ^ PAGE_WORDS));

  const c0 = rowsAbove(own, pageOf(load<u32>(links, 4 * NORTH), page));
  const w0 = westOf(c0, rowsAbove(before, pageOf(load<u32>(links, 4 * NORTH_WEST), page)));
  const e0 = eastOf(c0, rowsAbove(after, pageOf(load<u32>(links, 4 * NORTH_EAST), page)));

  const c1 = v128.load(own, 0 * 16);
  const w1 = westOf(c1, v128.load(before, 0 * 16));
  const e1 = eastOf(c1, v128.load(after, 0 * 16));

  const c2 = v128.load(own, 1 * 16);
  const w2 = westOf(c2, v128.load(before, 1 * 16));
  const e2 = eastOf(c2, v128.load(after, 1 * 16));
  const d1 = inline.always(stepVector(kind, to, 0, w0, c0, e0, w1, c1, e1, w2, c2, e2));

  const c3 = v128.load(own, 2 * 16);
  const w3 = westOf(c3, v128.load(before, 2 * 16));
  const e3 = eastOf(c3, v128.load(after, 2 * 16));
  const d2 = inline.always(stepVector(kind, to, 1, w1, c1, e1, w2, c2, e2, w3, c3, e3));

  const c4 = v128.load(own, 3 * 16);
  const w4 = westOf(c4, v128.load(before, 3 * 16));
  const e4 = eastOf(c4, v128.load(after, 3 * 16));
  const d3 = inline.always(stepVector(kind, to, 2, w2, c2, e2, w3, c3, e3, w4, c4, e4));

  const c5 = v128.load(own, 4 * 16);
  const w5 = westOf(c5, v128.load(before, 4 * 16));
  const e5 = eastOf(c5, v128.load(after, 4 * 16));
  const d4 = inline.always(stepVector(kind, to, 3, w3, c3, e3, w4, c4, e4, w5, c5, e5));

  const c6 = v128.load(own, 5 * 16);
  const w6 = westOf(c6, v128.load(before, 5 * 16));
  const e6 = eastOf(c6, v128.load(after, 5 * 16));
  const d5 = inline.always(stepVector(kind, to, 4, w4, c4, e4, w5, c5, e5, w6, c6, e6));

  const c7 = v128.load(own, 6 * 16);
  const w7 = westOf(c7, v128.load(before, 6 * 16));
  const e7 = eastOf(c7, v128.load(after, 6 * 16));
  const d6 = inline.always(stepVector(kind, to, 5, w5, c5, e5, w6, c6, e6, w7, c7, e7));

  const c8 = v128.load(own, 7 * 16);
  const w8 = westOf(c8, v128.load(before, 7 * 16));
  const e8 = eastOf(c8, v128.load(after, 7 * 16));
  const d7 = inline.always(stepVector(kind, to, 6, w6, c6, e6, w7, c7, e7, w8, c8, e8));

  const c9 = rowsBelow(own, pageOf(load<u32>(links, 4 * SOUTH), page));
  const w9 = westOf(c9, rowsBelow(before, pageOf(load<u32>(links, 4 * SOUTH_WEST), page)));
  const e9 = eastOf(c9, rowsBelow(after, pageOf(load<u32>(links, 4 * SOUTH_EAST), page)));
  const d8 = inline.always(stepVector(kind, to, 7, w7, c7, e7, w8, c8, e8, w9, c9, e9));

  const changed = v128.or(orOfFour(d1, d2, d3, d4), orOfFour(d5, d6, d7, d8));
  const top = <u32>i32x4.extract_lane(d1, 0);
  const bottom = <u32>i32x4.extract_lane(d8, 3);
  return (
    ((top & 1) << NORTH_WEST) |
    (i32(top != 0) << NORTH) |
    ((top >>> 31) << NORTH_EAST) |
    (i32(i32x4.bitmask(i32x4.shl(changed, 31)) != 0) << WEST) |
    (i32(i32x4.bitmask(changed) != 0) << EAST) |
    ((bottom & 1) << SOUTH_WEST) |
    (i32(bottom != 0) << SOUTH) |
    ((bottom >>> 31) << SOUTH_EAST) |
    (i32(v128.any_true(changed)) << ANYWHERE)
  );
}
