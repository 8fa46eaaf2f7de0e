// Both kernels compile this file. A tile is 32 by 32 cells: two pages of a word a row, which take
// turns at holding the present generation, then its bookkeeping. It is known by its first word.

export const PAGE_WORDS = 32;
/** The eight neighbours. Tile 0 is empty, and stands for all that are absent. */
export const LINKS = 64;
/** For each page, the next tile in the queue of those to step from it, or 0 if this one sleeps. */
export const QUEUE = 72;
export const QUEUE_END = 1;
// Tile 0 holds the head and length of the queue.
export const FIRST_AWAKE = 74;
export const AWAKE_COUNT = 75;
/**
 * Notes that only the SIMD kernel keeps: a tile's latest changes, and the directions in which it
 * knows its neighbor to be awake. Both are 0 in a tile that sleeps, or that another kernel stepped.
 */
export const CHANGES = 76;
export const AWAKE_NEIGHBORS = 77;
/** Five cache lines. */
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
