import type { Rect } from "../rect.js";

/**
 * Which cells count as neighbors: the eight around a square (`"moore"`), the six around a hexagon
 * (`"hexagonal"`), or the four that share a side (`"von-neumann"`). Later releases may add more.
 */
export type Neighborhood = "moore" | "hexagonal" | "von-neumann";

/** A rule as an object of neighbor counts. Conway's rule is `{ birth: [3], survival: [2, 3] }`. */
export interface RuleDefinition {
  /** The numbers of live neighbors with which a dead cell becomes alive. */
  readonly birth: readonly number[];
  /** The numbers of live neighbors with which a live cell stays alive. */
  readonly survival: readonly number[];
  /** Which cells count as neighbors. Defaults to `"moore"`, the eight surrounding cells. */
  readonly neighborhood?: Neighborhood;
  /**
   * The number of states, from 2 to 256. Defaults to 2. With more than 2, a cell that does not
   * survive passes through the extra states, one per generation, before it is dead.
   */
  readonly states?: number;
}

/**
 * A rule as a function that returns whether a cell is alive in the next generation. It receives the
 * cell's state and the states of its eight neighbors, row by row from the top left. Each state is 0
 * or 1. The function must be pure, because it is called in advance for all 512 cases.
 *
 * @example const fall: RuleFunction = (state, neighbors) => neighbors[1] === 1;
 */
export type RuleFunction = (state: number, neighbors: readonly number[]) => boolean | number;

export type RuleSource = string | RuleDefinition | RuleFunction;

/** An inclusive range of counts. */
export type Span = readonly [min: number, max: number];

/** The neighborhood of a long-range rule. Its counts include the cell itself. */
export interface Window {
  /** The shape, as bands from top to bottom, with the cell at 0,0. */
  readonly bands: readonly Rect[];
  readonly birth: readonly Span[];
  readonly survival: readonly Span[];
}

export interface Rule {
  /** The canonical spelling, such as "B3/S23". */
  readonly text: string;
  /** Bit n is set if a dead cell is born with n neighbors, in at least one arrangement. */
  readonly birth: number;
  /** Bit n is set if a live cell survives with n neighbors, in at least one arrangement. */
  readonly survival: number;
  readonly neighborhood: Neighborhood;
  /** The number of states, including 0 for dead. `states.ts` defines what the other states mean. */
  readonly states: number;
  /**
   * Present if the states are colors of live cells: the two-state rule by which they live and die.
   */
  readonly colorless?: Rule;
  /** The maximum distance of a neighbor, in cells. */
  readonly range: number;
  /** Present if the range is above 1. */
  readonly window?: Window;
  /**
   * The next state for each 3 by 3 square. Present only if neighbor counts cannot describe the
   * rule. The index has the nine cells in reading order, highest bit first, so each row is one
   * octal digit.
   */
  readonly table?: Uint8Array;
  /** True if a pattern may behave differently after it is rotated or mirrored. */
  readonly asymmetric?: boolean;
}

/** Builds the lookup table of a rule function, with one entry for each 3 by 3 square. */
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

/** Whether the rule has two states and a range of 1, which grids, tiles and HashLife require. */
export const isSimple = ({ states, range }: Rule) => states === 2 && range === 1;

/**
 * Whether cells with no neighbors are born (B0). Such a rule flashes, and cannot run on an infinite
 * plane.
 */
export const fillsEmptySpace = (rule: Rule) => (rule.birth & 1) === 1;
