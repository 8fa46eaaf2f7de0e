// Rules that depend on the positions of a cell's neighbors are stored as a table of all 3 by 3
// squares.
import { countBits } from "../bits.js";
import type { Cell } from "../rect.js";
import { offsetsOf } from "./neighbors.js";
import { mirrorCell, turnCell } from "./orientation.js";
import { CONWAY_RULE, type Neighborhood, type Rule } from "./rule.js";

export const MIDDLE = 0o020;

/** Returns the bit of a table index for the cell at offset `dx`, `dy` from the middle. */
export const bitAt = (dx: number, dy: number) => 1 << (4 - 3 * dy - dx);

const turned = (cell: Cell) => turnCell(cell, false);
const mirrored = (cell: Cell) => mirrorCell(cell, false);

const rearranged = (square: number, move: (cell: Cell) => Cell) =>
  offsetsOf("moore").reduce(
    (bits, cell) => (square & bitAt(...cell) ? bits | bitAt(...move(cell)) : bits),
    square & MIDDLE,
  );

/** Returns the four rotations of a square and their mirror images. */
export function imagesOf(square: number): number[] {
  const turns = [0, 1, 2, 3].map(() => (square = rearranged(square, turned)));
  return [...turns, ...turns.map((each) => rearranged(each, mirrored))];
}

export function ruleOfTable(
  text: string,
  table: Uint8Array,
  neighborhood: Neighborhood = "moore",
): Rule {
  const countsOf = (state: number) =>
    table.reduce(
      (counts, next, square) =>
        next && (square & MIDDLE) === state ? counts | (1 << countBits(square & ~MIDDLE)) : counts,
      0,
    );
  const asymmetric = table.some(
    (next, square) =>
      table[rearranged(square, turned)] !== next || table[rearranged(square, mirrored)] !== next,
  );
  return {
    ...CONWAY_RULE,
    text,
    birth: countsOf(0),
    survival: countsOf(MIDDLE),
    neighborhood,
    table,
    asymmetric,
  };
}

/** Whether a dead cell is born, given its live neighbors as the bits of a square. */
export const isBorn = ({ table, birth }: Rule, square: number) =>
  !!(table ? table[square] : (birth >> countBits(square)) & 1);
