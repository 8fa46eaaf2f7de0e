// The memory layout that both window kernels import. Offsets are in words, and the scratch memory
// comes last.

/** The number of entries in a row of the summed-area table. Each entry has 16 bits. */
export const PITCH = 768;
/**
 * The largest block that one table steps, in words and rows. The rest of the table holds the
 * block's halo.
 */
export const BLOCK_COLUMNS = 16;
export const BLOCK_ROWS = 256;

/** For each byte value, the running count of its set bits. */
export const BYTE_SUMS = 0;
/** Pairs of table offsets relative to a cell's own entry: one entry to add, and one to subtract. */
export const CORNERS = 1024;
/**
 * Pairs of `min` and `max - min` for each span of counts. The birth spans come before the survival
 * spans.
 */
export const SPANS = 2048;
export const TABLE = 4096;
export const WINDOW_SCRATCH = TABLE + PITCH * BLOCK_ROWS;
