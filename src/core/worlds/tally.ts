import { countBits, lowestBit } from "../bits.js";
import { rectBetween } from "../rect.js";
import type { Census } from "./base-world.js";

/** Takes the census of packed cells, a column of words at a time. */
export class Tally {
  private population = 0;
  private left = Infinity;
  private top = Infinity;
  private right = -Infinity;
  private bottom = -Infinity;

  constructor(
    private readonly words: Int32Array,
    /** Words from one row to the next. */
    private readonly stride: number,
  ) {}

  /** Counts so many rows, down from the word at `start`, whose first cell is x,y. */
  add(start: number, rows: number, x: number, y: number, mask = -1): void {
    const { words, stride } = this;
    let count = 0;
    let all = 0;
    for (let row = 0; row < rows; row++) {
      const bits = words[start + row * stride]! & mask;
      count += countBits(bits);
      all |= bits;
    }
    if (!all) return;
    this.population += count;
    this.left = Math.min(this.left, x + lowestBit(all));
    this.right = Math.max(this.right, x + 32 - Math.clz32(all));
    for (let row = 0; y + row < this.top; row++) {
      if (words[start + row * stride]! & mask) this.top = y + row;
    }
    for (let row = rows - 1; y + row >= this.bottom; row--) {
      if (words[start + row * stride]! & mask) this.bottom = y + row + 1;
    }
  }

  get census(): Census {
    const { population, left, top, right, bottom } = this;
    return { population, bounds: population ? rectBetween(left, top, right, bottom) : null };
  }
}
