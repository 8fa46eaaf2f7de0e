import type { Cell, Rect } from "../rect.js";
import type { Edges } from "../rules/board.js";

/** One generation of the game. A world never changes: `step` and `set` return new ones. */
export interface World {
  readonly generation: number;
  /** The number of live cells. It is exact up to 2^53. */
  readonly population: number;
  /** The board's width in cells. On `infinite`, the window's. */
  readonly width: number;
  /** The board's height in cells. On `infinite`, the window's. */
  readonly height: number;
  readonly edges: Edges;
  /** The rule in its canonical spelling, without a suffix: "B3/S23". */
  readonly rule: string;
  /** The smallest rectangle round the live cells, or null if there are none. */
  readonly bounds: Rect | null;
  /** A cell's state: 0 dead, 1 alive. Beyond a bounded board it is 0. */
  get(x: number, y: number): number;
  /**
   * A cell's live neighbours as the rule counts them, across seams, `alive` edges and the hidden
   * band too. Beyond a bounded board it is 0.
   */
  neighbors(x: number, y: number): number;
  /** The cells whose state is not 0, in reading order. */
  cells(): Iterable<Cell>;
  /** Rows of 0 and 1, as `pattern` takes them. On `infinite`, they cover the bounds. */
  rows(): number[][];
  /** The world so many generations later; one unless given. For very many, see `jump`. */
  step(generations?: number): World;
  /** The world with these cells in this state, at the same generation. */
  set(cells: Iterable<Cell>, state: number): World;
  /** Rows of "." and "O". On `infinite`, they cover the bounds. */
  toString(): string;
}

export const isWorld = (value: unknown): value is World =>
  typeof (value as World | undefined)?.step === "function";
