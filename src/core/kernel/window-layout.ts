// Both window kernels compile this file. Their memory holds these parts, at these words, and then the scratch memory.

/** A table of sums has so many cells in a row, at 16 bits each. */
export const PITCH = 768;
/** The words of a row that are stepped with one table, and the most rows. The rest of it is their ring. */
export const BLOCK_COLUMNS = 16;
export const BLOCK_ROWS = 256;

/** For each value of a byte, how many of its bits are set up to each. */
export const BYTE_SUMS = 0;
/** Pairs of places in the table, counted in cells from a cell's own: one to add, and one to take away. */
export const CORNERS = 1024;
/** Pairs of the least count and how many more will do: first for birth, and then for survival. */
export const SPANS = 2048;
export const TABLE = 4096;
export const WINDOW_SCRATCH = TABLE + PITCH * BLOCK_ROWS;
