import { BLOCK_COLUMNS, BLOCK_ROWS, CORNERS, PITCH, SPANS } from "./window-layout.js";

/** The two passes of a window kernel. Positions are word indexes in the kernel's whole memory. */
export interface WindowPasses {
  /**
   * Fills the summed-area table, from its second row on. Each entry sums the rectangle from the top
   * left to its own cell.
   */
  sum(from: number, stride: number, columns: number, rows: number): void;
  /**
   * Counts each cell's neighborhood from the table, and writes its next state. `cell` is the table
   * entry of the first cell.
   */
  decide(
    from: number,
    to: number,
    cell: number,
    stride: number,
    columns: number,
    rows: number,
    corners: number,
    births: number,
    spans: number,
  ): void;
}

/** Returns the TypeScript implementation of the passes, which handles one cell at a time. */
export function typescriptPasses(memory: () => Int32Array): WindowPasses {
  const table = new Uint16Array(2 * PITCH * BLOCK_ROWS);
  const counts = new Uint16Array(32 * BLOCK_COLUMNS);
  return {
    sum(from, stride, columns, rows) {
      const words = memory();
      for (let row = 0; row < rows; row++) {
        for (let column = 0, at = row * PITCH, before = 0; column < columns; column++) {
          const bits = words[from + row * stride + column]!;
          for (let bit = 0; bit < 32; bit++, at++)
            table[at + PITCH] = table[at]! + (before += (bits >>> bit) & 1);
        }
      }
    },

    decide(from, to, cell, stride, columns, rows, corners, births, spans) {
      const words = memory();
      for (let row = 0; row < rows; row++) {
        counts.fill(0, 0, 32 * columns);
        for (let pair = CORNERS; pair < CORNERS + 2 * corners; pair += 2) {
          const added = cell + row * PITCH + words[pair]!;
          const taken = cell + row * PITCH + words[pair + 1]!;
          for (let x = 0; x < 32 * columns; x++)
            counts[x]! += table[added + x]! - table[taken + x]!;
        }
        for (let column = 0; column < columns; column++) {
          const alive = words[from + row * stride + column]!;
          let next = 0;
          for (let span = 0; span < spans; span++) {
            const fitting = within(
              counts,
              32 * column,
              words[SPANS + 2 * span]!,
              words[SPANS + 2 * span + 1]!,
            );
            next |= fitting & (span < births ? ~alive : alive);
          }
          words[to + row * stride + column] = next;
        }
      }
    },
  };
}

/**
 * Returns one bit for each of 32 counts, set if the count is from `minCount` to `minCount + extra`.
 * It avoids branches, which random cells would make unpredictable.
 */
function within(counts: Uint16Array, start: number, minCount: number, extra: number): number {
  let outside = 0;
  for (let bit = 0; bit < 32; bit++) {
    const above = counts[start + bit]! - minCount;
    outside |= ((above | (extra - above)) >>> 31) << bit;
  }
  return ~outside;
}
