import type { Rule } from "../rules/rule.js";
import { createScratch, type Kernel } from "./kernel.js";
import { stepColumn } from "./step-column.js";
import { queueEntry, sidesTouched, slotOfRow } from "./tile-rows.js";
import * as layout from "./tile-layout.js";

const scratch = createScratch();
let memory = scratch.reserve(0);
let rule: Rule;

/** Rows are stepped in bands, so that the next column finds its cache lines still loaded. */
const BAND = 64;

// A tile with a row more above and below. Each row has its west, own, east and next cells.
const strip = new Int32Array(34 * 4);

/** Copies the pages that start at these places into a column of the strip. */
function gather(column: number, above: number, own: number, below: number): void {
  const words = memory;
  strip[column] = words[above + 31]!;
  for (let row = 0; row < 32; row++) strip[column + 4 + row * 4] = words[own + slotOfRow(row)]!;
  strip[column + 33 * 4] = words[below]!;
}

/** Steps a tile from one of its two pages to the other, and returns its changes. */
function stepTile(tile: number, page: number): number {
  const words = memory;
  const linked = (direction: number) => words[tile + layout.LINKS + direction]! + page;
  gather(0, linked(layout.NORTH_WEST), linked(layout.WEST), linked(layout.SOUTH_WEST));
  gather(1, linked(layout.NORTH), tile + page, linked(layout.SOUTH));
  gather(2, linked(layout.NORTH_EAST), linked(layout.EAST), linked(layout.SOUTH_EAST));
  stepColumn(rule, strip, 5, 7, 4, 32);

  const target = tile + (page ^ layout.PAGE_WORDS);
  const top = strip[7]! ^ words[target]!;
  let change = 0;
  let all = 0;
  for (let row = 0; row < 32; row++) {
    const at = target + slotOfRow(row);
    change = strip[7 + row * 4]! ^ words[at]!;
    words[at]! ^= change;
    all |= change;
  }
  return sidesTouched(top, change, all);
}

/** The kernel that runs everywhere: 32 cells an operation. */
export const typescriptKernel: Kernel = {
  reserve: (words) => (memory = scratch.reserve(words)),

  setRule(next) {
    rule = next;
  },

  stepRows(from, to, stride, columns, rows) {
    for (let top = 0; top < rows; top += BAND) {
      for (let start = top * stride; start < top * stride + columns; start++) {
        stepColumn(rule, memory, from + start, to + start, stride, Math.min(BAND, rows - top));
      }
    }
  },

  stepTiles(first, page, assumed, wake) {
    for (let tile = first; tile !== layout.QUEUE_END;) {
      wake(tile, stepTile(tile, page) | assumed);
      const entry = queueEntry(tile, page);
      tile = memory[entry]!;
      memory[entry] = 0;
    }
  },
};
