// Both kernels compile this file. A tile is 32 by 32 cells: two pages of a word a row, which
// take turns at holding the present generation, then the places of its eight neighbours.

export const PAGE_WORDS = 32;
export const LINKS = 64;
export const TILE_WORDS = 72;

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
