import type { Rect } from "../rect.js";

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
  /** From 2, the default, to 256. With more than 2 it is a Generations rule, whose cells take a while to die. */
  readonly states?: number;
}

/** A rule as a function of a cell's state and its eight neighbours' in reading order, each 0 or 1. It says whether the cell is alive next. */
export type RuleFunction = (state: number, neighbors: readonly number[]) => boolean | number;

export type RuleSource = string | RuleDefinition | RuleFunction;

/** The least and the most of some counts. */
export type Span = readonly [least: number, most: number];

/** What a cell counts under a rule of long range. The cell itself is among those. */
export interface Window {
  /** Its shape, in bands from top to bottom, with the cell at 0,0. */
  readonly bands: readonly Rect[];
  readonly birth: readonly Span[];
  readonly survival: readonly Span[];
}

export interface Rule {
  /** The canonical spelling, such as "B3/S23". */
  readonly text: string;
  /** Bit n is set if a cell with n neighbours is born, in some arrangement of them. */
  readonly birth: number;
  /** The same for a cell that survives. */
  readonly survival: number;
  readonly neighborhood: Neighborhood;
  /** How many states a cell can have, with 0 for dead. `states.ts` tells what the others mean. */
  readonly states: number;
  /** Present if the states are colors of live cells: the two-state rule by which they live and die. */
  readonly colorless?: Rule;
  /** How many cells away a neighbour can be. */
  readonly range: number;
  /** Present if the range is above 1. */
  readonly window?: Window;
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
  states: 2,
  range: 1,
};

/** Whether a cell is one bit and sees only the cells beside it, as grids, tiles and HashLife need. */
export const isSimple = ({ states, range }: Rule) => states === 2 && range === 1;

/** B0 rules give birth to empty space, so they flash and cannot run on an endless plane. */
export const fillsEmptySpace = (rule: Rule) => (rule.birth & 1) === 1;
