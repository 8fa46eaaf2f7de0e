// The memory layout of a tile, which both kernels import. A tile is 32 by 32 cells. It has two
// pages of one word per row, which take turns holding the current generation, followed by
// bookkeeping. A tile is identified by the index of its first word.

export const PAGE_WORDS = 32;
/** The links to the eight neighbors. Tile 0 is empty, and stands in for every missing tile. */
export const LINKS = 64;
/** For each page, the next tile in that page's queue, or 0 if this tile is asleep. */
export const QUEUE = 72;
export const QUEUE_END = 1;
// Tile 0 holds the head and length of the queue.
export const FIRST_AWAKE = 74;
export const AWAKE_COUNT = 75;
/**
 * Only the SIMD kernel uses these: a tile's latest changes, and the directions in which a neighbor
 * is known to be awake. Both are 0 if the tile is asleep, or if another kernel stepped it.
 */
export const CHANGES = 76;
export const AWAKE_NEIGHBORS = 77;
/** A tile fills five cache lines. */
export const TILE_WORDS = 80;

// Directions, in reading order, so that the opposite of d is 7 - d. A tile's changes have bit d
// set if the cells that face direction d differ from those of two generations ago.
export const NORTH_WEST = 0;
export const NORTH = 1;
export const NORTH_EAST = 2;
export const WEST = 3;
export const EAST = 4;
export const SOUTH_WEST = 5;
export const SOUTH = 6;
export const SOUTH_EAST = 7;
export const ANYWHERE = 8;
