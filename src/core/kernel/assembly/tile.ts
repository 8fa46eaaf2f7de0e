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

/** Where the last of a page's eight vectors lies, in bytes. */
const LAST: usize = 7 * 16;

function linkedPage(tile: usize, direction: usize, page: usize): usize {
  return addressOf(load<u32>(addressOf(tile + LINKS + direction)) + page);
}

/** The rows above those of a page's first vector. */
function rowsAbove(own: usize, above: usize): v128 {
  return i32x4.shuffle(v128.load(above, LAST), v128.load(own, LAST), 3, 4, 5, 6);
}

/** The rows below those of a page's last vector. */
function rowsBelow(own: usize, below: usize): v128 {
  return i32x4.shuffle(v128.load(own), v128.load(below), 1, 2, 3, 4);
}

/** Steps a tile like a strip of eight vectors, reading its neighbours where they lie. */
export function sweepTile(kind: i32, tile: usize, page: usize): i32 {
  const own = addressOf(tile + page);
  const before = linkedPage(tile, WEST, page);
  const after = linkedPage(tile, EAST, page);
  const target = addressOf(tile + (page ^ PAGE_WORDS));
  const oldTop = load<u32>(target);
  const oldBottom = load<u32>(target, LAST + 12);

  let cells = rowsAbove(own, linkedPage(tile, NORTH, page));
  let west = westOf(cells, rowsAbove(before, linkedPage(tile, NORTH_WEST, page)));
  let east = eastOf(cells, rowsAbove(after, linkedPage(tile, NORTH_EAST, page)));
  let aboveOnes = inline.always(rowOnes(kind, west, cells, east));
  let aboveTwos = inline.always(rowTwos(kind, west, cells, east));

  let alive = v128.load(own);
  west = westOf(alive, v128.load(before));
  east = eastOf(alive, v128.load(after));
  let besideOnes = v128.xor(west, east);
  let besideTwos = v128.and(west, east);
  let ownOnes = inline.always(rowOnes(kind, west, alive, east));
  let ownTwos = inline.always(rowTwos(kind, west, alive, east));

  let changed = i32x4.splat(0);
  for (let at: usize = 0; at <= LAST; at += 16) {
    if (at < LAST) {
      cells = v128.load(own + at, 16);
      west = westOf(cells, v128.load(before + at, 16));
      east = eastOf(cells, v128.load(after + at, 16));
    } else {
      cells = rowsBelow(own, linkedPage(tile, SOUTH, page));
      west = westOf(cells, rowsBelow(before, linkedPage(tile, SOUTH_WEST, page)));
      east = eastOf(cells, rowsBelow(after, linkedPage(tile, SOUTH_EAST, page)));
    }
    const near = kind == HEXAGONAL ? east : west;
    const belowOnes = inline.always(rowOnes(kind, near, cells, east));
    const belowTwos = inline.always(rowTwos(kind, near, cells, east));
    const next = inline.always(
      decide(kind, alive, aboveOnes, aboveTwos, besideOnes, besideTwos, belowOnes, belowTwos),
    );
    changed = v128.or(changed, v128.xor(next, v128.load(target + at)));
    v128.store(target + at, next);

    alive = cells;
    aboveOnes = ownOnes;
    aboveTwos = ownTwos;
    besideOnes = v128.xor(west, east);
    besideTwos = v128.and(west, east);
    ownOnes = kind == HEXAGONAL ? inline.always(rowOnes(kind, west, cells, east)) : belowOnes;
    ownTwos = kind == HEXAGONAL ? inline.always(rowTwos(kind, west, cells, east)) : belowTwos;
  }

  const top = oldTop ^ load<u32>(target);
  const bottom = oldBottom ^ load<u32>(target, LAST + 12);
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
