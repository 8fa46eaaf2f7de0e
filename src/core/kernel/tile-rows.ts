import * as layout from "./tile-layout.js";

/**
 * Returns the index of a row in a page. Rows are interleaved, so that each vector of four holds the
 * rows below those of the previous vector.
 */
export const slotOfRow = (row: number) => ((row & 7) << 2) | (row >> 3);

/** Returns the index of a tile's link in the queue of a page. */
export const queueEntry = (tile: number, page: number) => tile + layout.QUEUE + (page >> 5);

/**
 * Returns the sides and corners of a tile that some cells touch, given their top row, their bottom
 * row and the OR of all rows.
 */
export const sidesTouched = (top: number, bottom: number, all: number) =>
  ((top & 1) << layout.NORTH_WEST) |
  (+(top !== 0) << layout.NORTH) |
  ((top >>> 31) << layout.NORTH_EAST) |
  ((all & 1) << layout.WEST) |
  ((all >>> 31) << layout.EAST) |
  ((bottom & 1) << layout.SOUTH_WEST) |
  (+(bottom !== 0) << layout.SOUTH) |
  ((bottom >>> 31) << layout.SOUTH_EAST) |
  (+(all !== 0) << layout.ANYWHERE);
