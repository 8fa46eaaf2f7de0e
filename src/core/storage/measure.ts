import { countBits, lowestBit } from "../bits.js";
import { rectBetween } from "../rect.js";
import type { Measurements } from "../world/base-world.js";

/** Receives a column of `rows` words. It starts at word `start`, whose first cell is x,y. */
type ColumnVisitor = (start: number, rows: number, x: number, y: number, mask: number) => void;

/** Counts packed cells, a column of words at a time. Rows lie `stride` words apart. */
export function measureColumns(
  words: Int32Array,
  stride: number,
  forEachColumn: (visit: ColumnVisitor) => void,
): Measurements {
  let [population, left, top, right, bottom] = [0, Infinity, Infinity, -Infinity, -Infinity];
  forEachColumn((start, rows, x, y, mask) => {
    let count = 0;
    let all = 0;
    for (let row = 0; row < rows; row++) {
      const bits = words[start + row * stride]! & mask;
      count += countBits(bits);
      all |= bits;
    }
    if (!all) return;
    population += count;
    left = Math.min(left, x + lowestBit(all));
    right = Math.max(right, x + 32 - Math.clz32(all));
    for (let row = 0; y + row < top; row++) {
      if (words[start + row * stride]! & mask) top = y + row;
    }
    for (let row = rows - 1; y + row >= bottom; row--) {
      if (words[start + row * stride]! & mask) bottom = y + row + 1;
    }
  });
  return { population, bounds: population ? rectBetween(left, top, right, bottom) : null };
}
