import { scramble } from "../../bits.js";

/** Numbers the tiles of a plane, and finds them by place. Number 0 stands for no tile. */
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

  private slotOf(column: number, row: number): number {
    const { slots, columns, rows } = this;
    for (let probe = scramble(scramble(column | 0) + (row | 0)); ; probe++) {
      const slot = probe & (slots.length - 1);
      const tile = slots[slot]!;
      if (!tile || (columns[tile] === column && rows[tile] === row)) return slot;
    }
  }
}
