import type { Cell, Rect } from "../rect.js";
import type { Edges } from "../rules/board.js";

/**
 * One generation of the game: the cells, with their rule and board. A world is immutable, so `step`
 * and `set` return new worlds. Get one from `createWorld`, or from `useLife` as `life.world`.
 *
 * Coordinates are in cells. 0,0 is the top left of the board, x increases to the right, and y
 * increases downward.
 *
 * @example
 * const world = createWorld({ pattern: "blinker", width: 5, height: 5 });
 * world.step().get(2, 1); // 1
 */
export interface World {
  /**
   * The number of this generation. It increases by 1 with each step, and starts at 0 unless the
   * pattern was saved at a later generation.
   */
  readonly generation: number;
  /** The number of cells whose state is not 0. It is exact up to 2^53. */
  readonly population: number;
  /**
   * The width of the board in cells. If the board is infinite in that direction, this is the width
   * of the visible window.
   */
  readonly width: number;
  /**
   * The height of the board in cells. If the board is infinite in that direction, this is the
   * height of the visible window.
   */
  readonly height: number;
  /** What happens at the edges of the board, such as `"torus"` or `"infinite"`. */
  readonly edges: Edges;
  /** The rule in its standard spelling, such as `"B3/S23"`. It never has a suffix for the board. */
  readonly rule: string;
  /**
   * The number of states that a cell can have. It is 2 for most rules, and up to 256 for rules with
   * colors or dying cells.
   */
  readonly states: number;
  /** The bounding box of the cells whose state is not 0, or `null` if there are none. */
  readonly bounds: Rect | null;
  /**
   * Returns the state of a cell: 0 for dead and 1 for alive. Higher states are dying cells, or
   * other colors of live cells under Immigration and QuadLife. Returns 0 outside a bounded board.
   */
  get(x: number, y: number): number;
  /**
   * Returns the number of live neighbors of a cell, in the rule's neighborhood. The count includes
   * cells across joined edges, beyond `"alive"` edges and in the hidden margin. Returns 0 outside a
   * bounded board.
   */
  neighbors(x: number, y: number): number;
  /**
   * Returns the number of cells in a state, from 1 to `states - 1`. These numbers add up to `population`.
   *
   * @example const [blue, orange] = [world.populationOf(1), world.populationOf(2)];
   */
  populationOf(state: number): number;
  /**
   * Iterates over the `[x, y]` positions of all cells whose state is not 0, row by row from the top
   * left.
   *
   * @example for (const [x, y] of world.cells()) context.fillRect(x, y, 1, 1);
   */
  cells(): Iterable<Cell>;
  /**
   * Returns the states as `rows[y][x]`, which the `pattern` option also accepts. Along an infinite
   * axis, the rows cover only `bounds`. Throws a `LifeError` if the area is larger than 4,096 by
   * 4,096 cells.
   */
  rows(): number[][];
  /**
   * Returns the world after `generations` steps. Defaults to 1. This method is synchronous, so use
   * `jump` for a very large number.
   */
  step(generations?: number): World;
  /**
   * Returns a world in which the given cells have `state`. The generation does not change. Throws a
   * `LifeError` if a cell is outside a bounded board.
   *
   * @example world.set([[3, 4], [4, 4]], 1)
   */
  set(cells: Iterable<Cell>, state: number): World;
  /**
   * Returns the cells as text, one line per row: "." for dead and "O" for alive. Higher states are
   * "2" to "9", then "a" to "z", and then accented letters. Along an infinite axis, the text covers
   * only `bounds`.
   */
  toString(): string;
}

export const isWorld = (value: unknown): value is World =>
  typeof (value as World | undefined)?.step === "function";
