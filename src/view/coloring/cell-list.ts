import { lowestBit } from "../../core/bits.js";
import type { Rect } from "../../core/rect.js";
import type { BlockVisitor, WordVisitor } from "../../core/world/base-world.js";
import type { Cells } from "../scene.js";

/**
 * A subset of the cells in one view. Its methods ignore the `area` argument, because all its cells
 * are in that view.
 */
export class CellList implements Cells {
  readonly #coordinates: number[] = [];

  add(x: number, y: number): void {
    this.#coordinates.push(x, y);
  }

  forEachWord(visit: WordVisitor): void {
    const coordinates = this.#coordinates;
    for (let at = 0; at < coordinates.length; at += 2) {
      visit(coordinates[at]!, coordinates[at + 1]!, 1);
    }
  }

  forEachBlock(side: number, visit: BlockVisitor): void {
    this.forEachWord((x, y) => visit(Math.floor(x / side), Math.floor(y / side), 1));
  }
}

export type CellVisitor = (x: number, y: number) => void;

export function forEachLiveCell(cells: Cells, area: Rect | undefined, visit: CellVisitor): void {
  cells.forEachWord((x, y, bits) => {
    for (; bits; bits &= bits - 1) visit(x + lowestBit(bits), y);
  }, area);
}
