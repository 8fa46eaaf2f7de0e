// Steps tiles by copying each into rows, for kernels that only know rows.
import type { StepTiles } from "./kernel.js";
import * as layout from "./tile-layout.js";
import { queueEntry, sidesTouched, slotOfRow } from "./tile-rows.js";

/** A strip is a tile with a row more above and below. Each row has its west, own and east cells, and a spare word. */
export const STRIP_STRIDE = 4;
/** Where its own first row lies, and where the next generation's is to go. */
export const STRIP_FROM = STRIP_STRIDE + 1;
export const STRIP_TO = 34 * STRIP_STRIDE;
export const STRIP_WORDS = STRIP_TO + 32 * STRIP_STRIDE;

/** Copies the pages that start at these places into a column of the strip. */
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

/** A kernel's `stepTiles`. It asks for the memories at each tile, since waking one may make them grow. */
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
