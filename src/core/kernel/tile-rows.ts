import * as layout from "./tile-layout.js";

/** Rows are interleaved, so that each vector of four holds the rows below those of the last. */
export const slotOfRow = (row: number) => ((row & 7) << 2) | (row >> 3);

/** Where a tile keeps its place in the queue of a page. */
export const queueEntry = (tile: number, page: number) => tile + layout.QUEUE + (page >> 5);

/** The sides and corners of a tile that some cells touch, given their top row, bottom row and all rows merged. */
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
