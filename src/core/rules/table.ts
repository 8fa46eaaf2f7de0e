// Rules that look at where a cell's neighbours are, as a table of all squares of nine cells.
import { countBits } from "../bits.js";
import type { Cell } from "../rect.js";
import { offsetsOf } from "./neighbors.js";
import { mirrorCell, turnCell } from "./orientation.js";
import { CONWAY_RULE, type Neighborhood, type Rule } from "./rule.js";

export const MIDDLE = 0o020;

/** The bit of a square's index for the cell so far from its middle. */
export const bitAt = (dx: number, dy: number) => 1 << (4 - 3 * dy - dx);

const turned = (cell: Cell) => turnCell(cell, false);
const mirrored = (cell: Cell) => mirrorCell(cell, false);

const rearranged = (square: number, move: (cell: Cell) => Cell) =>
  offsetsOf("moore").reduce(
    (bits, cell) => (square & bitAt(...cell) ? bits | bitAt(...move(cell)) : bits),
    square & MIDDLE,
  );

/** A square in its four turns and their mirror images. */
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

/** Whether a dead cell is born, given its live neighbours as the bits of a square. */
export const isBorn = ({ table, birth }: Rule, square: number) =>
  !!(table ? table[square] : (birth >> countBits(square)) & 1);
