import { fail } from "../errors.js";
import type { Cell } from "../rect.js";

/** Which cells count as neighbours: eight, six or four. Later releases may add more. */
export type Neighborhood = "moore" | "hexagonal" | "von-neumann";

/** A birth/survival rule as an object. Conway's is `{ birth: [3], survival: [2, 3] }`. */
export interface RuleDefinition {
  /** The neighbour counts at which a dead cell is born. */
  readonly birth: readonly number[];
  /** The neighbour counts at which a live cell survives. */
  readonly survival: readonly number[];
  /** `"moore"` unless given. */
  readonly neighborhood?: Neighborhood;
}

/** A rule as a function of a cell's state and its eight neighbours' in reading order, each 0 or 1. It says whether the cell is alive next. */
export type RuleFunction = (state: number, neighbors: readonly number[]) => boolean | number;

export type RuleSource = string | RuleDefinition | RuleFunction;

export interface Rule {
  /** The canonical spelling, such as "B3/S23". */
  readonly text: string;
  /** Bit n is set if a cell with n neighbours is born, in some arrangement of them. */
  readonly birth: number;
  /** The same for a cell that survives. */
  readonly survival: number;
  readonly neighborhood: Neighborhood;
  /**
   * Present if counts do not tell all: the next state for each square of nine cells. Its index is
   * those in reading order, the first as the highest bit, so each row is one octal digit.
   */
  readonly table?: Uint8Array;
  /** Set if a pattern may do something else once it is turned or mirrored. */
  readonly asymmetric?: boolean;
}

/** What a function answers for each square of nine cells. */
export const tableOfFunction = (rule: RuleFunction) =>
  Uint8Array.from({ length: 512 }, (_, square) => {
    const neighbors = [8, 7, 6, 5, 3, 2, 1, 0].map((bit) => (square >> bit) & 1);
    return +!!rule((square >> 4) & 1, neighbors);
  });

export const CONWAY = "B3/S23";

export const CONWAY_RULE: Rule = {
  text: CONWAY,
  birth: 0b1000,
  survival: 0b1100,
  neighborhood: "moore",
};

/** Where a cell's neighbours lie, in reading order. */
export const offsetsOf = (neighborhood: Neighborhood): Cell[] =>
  [-1, 0, 1]
    .flatMap((y) => [-1, 0, 1].map((x): Cell => [x, y]))
    .filter(
      ([x, y]) =>
        (x || y) && { moore: true, hexagonal: x !== -y, "von-neumann": !x || !y }[neighborhood],
    );

/** B0 rules give birth to empty space, so they flash and cannot run on an endless plane. */
export const fillsEmptySpace = (rule: Rule) => (rule.birth & 1) === 1;

export function checkRuleOnPlane(rule: Rule): void {
  if (fillsEmptySpace(rule)) {
    fail(
      "unsupported-rule",
      `${rule.text} has B0, which fills an endless plane. Use a bounded board.`,
    );
  }
}

export function checkRuleLength(text: string): void {
  if (text.length > 1000)
    fail("invalid-rule", "The rule is too long: the limit is 1,000 characters.");
}
