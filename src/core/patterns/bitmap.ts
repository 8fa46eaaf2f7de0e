import { forEachRun } from "../bits.js";
import type { Rect } from "../rect.js";
import type { Runs } from "./runs.js";

/** A mutable rectangle of cells, with one bit per cell. */
export class Bitmap {
  /** The number of words in a row. */
  readonly stride: number;
  readonly words: Int32Array;

  constructor(readonly area: Rect) {
    this.stride = Math.max(0, Math.ceil(area.width / 32));
    this.words = new Int32Array(this.stride * Math.max(0, area.height));
  }

  /** Adds up to 32 cells, from x to the right. The live ones must lie within the area. */
  readonly add = (x: number, y: number, bits = 1): void => {
    const column = x - this.area.x;
    const at = (y - this.area.y) * this.stride + (column >> 5);
    const low = bits << column;
    const high = column & 31 && bits >>> -column;
    if (low) this.words[at]! |= low;
    if (high) this.words[at + 1]! |= high;
  };

  has(x: number, y: number): boolean {
    const column = x - this.area.x;
    return !!((this.words[(y - this.area.y) * this.stride + (column >> 5)]! >>> column) & 1);
  }

  /** The cells in reading order. A run that crosses a word boundary is visited in parts. */
  readonly runs: Runs = (visit) => {
    const { words, stride, area } = this;
    for (let at = 0; at < words.length; at++) {
      if (words[at])
        forEachRun(
          area.x + (at % stride) * 32,
          area.y + Math.floor(at / stride),
          words[at]!,
          visit,
        );
    }
  };
}
