import type { Cell, Rect } from "../rect.js";
import type { Edges } from "../rules/board.js";

/** One generation of the game. A world never changes: `step` and `set` return new ones. */
export interface World {
  readonly generation: number;
  /** The number of cells whose state is not 0. It is exact up to 2^53. */
  readonly population: number;
  /** The board's width in cells, or the window's if it has no end that way. */
  readonly width: number;
  /** The board's height in cells, or the window's if it has no end that way. */
  readonly height: number;
  readonly edges: Edges;
  /** The rule in its canonical spelling, without a suffix: "B3/S23". */
  readonly rule: string;
  /** How many states a cell can have: 2, or up to 256 under a rule whose cells have colors or take a while to die. */
  readonly states: number;
  /** The smallest rectangle round the live cells, or null if there are none. */
  readonly bounds: Rect | null;
  /** A cell's state: 0 dead, 1 alive, and above that dying, or alive in another color under Immigration and QuadLife. Beyond a bounded board it is 0. */
  get(x: number, y: number): number;
  /**
   * A cell's live neighbours, as far as the rule looks, across seams, `alive` edges and the hidden
   * band too. Beyond a bounded board it is 0.
   */
  neighbors(x: number, y: number): number;
  /**
   * Returns the number of cells in a state, from 1 to `states - 1`. These numbers add up to `population`.
   *
   * @example const [blue, orange] = [world.populationOf(1), world.populationOf(2)];
   */
  populationOf(state: number): number;
  /** The cells whose state is not 0, in reading order. */
  cells(): Iterable<Cell>;
  /** Rows of states, as `pattern` takes them. Where the board has no end, they cover the bounds. */
  rows(): number[][];
  /** The world so many generations later; one unless given. For very many, see `jump`. */
  step(generations?: number): World;
  /** The world with these cells in this state, at the same generation. */
  set(cells: Iterable<Cell>, state: number): World;
  /** The same rows as text: "." and "O", and for higher states "2" to "9", "a" to "z" and so on. */
  toString(): string;
}

export const isWorld = (value: unknown): value is World =>
  typeof (value as World | undefined)?.step === "function";
