// Steps tiles by copying each one into rows, for kernels that can only step rows.
import type { StepTiles } from "./kernel.js";
import * as layout from "./tile-layout.js";
import { queueEntry, sidesTouched, slotOfRow } from "./tile-rows.js";

/**
 * A strip is a tile plus one row above and one below. Each row has four words: west, own, east and
 * a spare.
 */
export const STRIP_STRIDE = 4;
/** The index of the tile's first row in the strip. The next generation is written at `STRIP_TO`. */
export const STRIP_FROM = STRIP_STRIDE + 1;
export const STRIP_TO = 34 * STRIP_STRIDE;
export const STRIP_WORDS = STRIP_TO + 32 * STRIP_STRIDE;

/** Copies the pages that start at `above`, `own` and `below` into one column of the strip. */
function gather(
  words: Int32Array,
  strip: Int32Array,
  column: number,
  above: number,
  own: number,
  below: number,
): void {
  strip[column] = words[above + 31]!;
  for (let row = 0; row < 32; row++)
    strip[column + (row + 1) * STRIP_STRIDE] = words[own + slotOfRow(row)]!;
  strip[column + 33 * STRIP_STRIDE] = words[below]!;
}

/** Steps a tile from one of its two pages to the other, and returns its changes. */
function stepTile(
  words: Int32Array,
  strip: Int32Array,
  stepStrip: () => void,
  tile: number,
  page: number,
): number {
  const linked = (direction: number) => words[tile + layout.LINKS + direction]! + page;
  gather(
    words,
    strip,
    0,
    linked(layout.NORTH_WEST),
    linked(layout.WEST),
    linked(layout.SOUTH_WEST),
  );
  gather(words, strip, 1, linked(layout.NORTH), tile + page, linked(layout.SOUTH));
  gather(
    words,
    strip,
    2,
    linked(layout.NORTH_EAST),
    linked(layout.EAST),
    linked(layout.SOUTH_EAST),
  );
  stepStrip();
  words[tile + layout.CHANGES] = words[tile + layout.AWAKE_NEIGHBORS] = 0;

  const target = tile + (page ^ layout.PAGE_WORDS);
  const top = strip[STRIP_TO]! ^ words[target]!;
  let change = 0;
  let all = 0;
  for (let row = 0; row < 32; row++) {
    const at = target + slotOfRow(row);
    change = strip[STRIP_TO + row * STRIP_STRIDE]! ^ words[at]!;
    words[at]! ^= change;
    all |= change;
  }
  return sidesTouched(top, change, all);
}

/**
 * Builds a kernel's `stepTiles`. The memories are fetched again for each tile, because waking a
 * tile may reallocate them.
 */
export const stepTilesBy =
  (words: () => Int32Array, strip: () => Int32Array, stepStrip: () => void): StepTiles =>
  (first, page, assumed, wake) => {
    for (let tile = first; tile !== layout.QUEUE_END;) {
      wake(tile, stepTile(words(), strip(), stepStrip, tile, page) | assumed);
      const entry = queueEntry(tile, page);
      tile = words()[entry]!;
      words()[entry] = 0;
    }
  };
