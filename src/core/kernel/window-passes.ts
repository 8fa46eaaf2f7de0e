import { BLOCK_COLUMNS, BLOCK_ROWS, CORNERS, PITCH, SPANS } from "./window-layout.js";

/** The two passes of a window kernel. Places are words of its whole memory. */
export interface WindowPasses {
  /** Fills the table from its second row on: each entry is the sum of the cells above and to the left, and its own. */
  sum(from: number, stride: number, columns: number, rows: number): void;
  /** Counts each cell's window from the table, in which the first has the entry `cell`, and writes its next state. */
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

/** The passes that run everywhere, a cell at a time. */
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

/** A bit for each of 32 counts, set if it lies in a span. It has no branch, which a soup would mislead. */
function within(counts: Uint16Array, start: number, least: number, more: number): number {
  let outside = 0;
  for (let bit = 0; bit < 32; bit++) {
    const above = counts[start + bit]! - least;
    outside |= ((above | (more - above)) >>> 31) << bit;
  }
  return ~outside;
}
