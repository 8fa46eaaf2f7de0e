import { hashInteger } from "../bits.js";
import { bottomOf, rightOf, type Rect } from "../rect.js";

/** One lookup takes about as long as scanning this many tiles. */
const LOOKUP_COST = 8;

/** Assigns numbers to the tiles of a plane, and finds them by position. Number 0 means no tile. */
export class TileIndex {
  constructor(
    readonly columns = [NaN],
    readonly rows = [NaN],
    private slots = new Int32Array(16),
  ) {}

  /** One more than the highest number. */
  get size() {
    return this.columns.length;
  }

  copy(): TileIndex {
    return new TileIndex(this.columns.slice(), this.rows.slice(), this.slots.slice());
  }

  find(column: number, row: number): number {
    return this.slots[this.slotOf(column, row)]!;
  }

  add(column: number, row: number): number {
    const tile = this.size;
    this.columns.push(column);
    this.rows.push(row);
    const crowded = tile * 2 > this.slots.length;
    if (crowded) this.slots = new Int32Array(this.slots.length * 2);
    for (let each = crowded ? 1 : tile; each <= tile; each++) {
      this.slots[this.slotOf(this.columns[each]!, this.rows[each]!)] = each;
    }
    return tile;
  }

  /**
   * Visits the tiles that overlap an area, which is measured in tiles. A small area uses lookups,
   * so its cost does not depend on the total number of tiles.
   */
  forEachIn(area: Rect, visit: (tile: number) => void): void {
    const [left, top] = [Math.floor(area.x), Math.floor(area.y)];
    const [right, bottom] = [Math.ceil(rightOf(area)), Math.ceil(bottomOf(area))];
    if (right <= left || bottom <= top) return;
    if ((right - left) * (bottom - top) * LOOKUP_COST < this.size) {
      for (let row = top; row < bottom; row++) {
        for (let column = left; column < right; column++) {
          const tile = this.find(column, row);
          if (tile) visit(tile);
        }
      }
      return;
    }
    for (let tile = 1; tile < this.size; tile++) {
      const column = this.columns[tile]!;
      const row = this.rows[tile]!;
      if (column >= left && column < right && row >= top && row < bottom) visit(tile);
    }
  }

  private slotOf(column: number, row: number): number {
    const { slots, columns, rows } = this;
    for (let probe = hashInteger(hashInteger(column | 0) + (row | 0)); ; probe++) {
      const slot = probe & (slots.length - 1);
      const tile = slots[slot]!;
      if (!tile || (columns[tile] === column && rows[tile] === row)) return slot;
    }
  }
}
