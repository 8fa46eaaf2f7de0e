import type { Runs } from "../patterns/runs.js";
import type { Cell } from "../rect.js";
import { BaseWorld } from "../world/base-world.js";

/** The changes that the edges make to a board before a step. */
export interface EdgeEdit {
  erase?: Runs;
  draw?: Runs;
  /**
   * The cost of finding the changes, in the units of `BaseWorld.cost`. It is counted, not timed.
   */
  cost: number;
}

/** How a grid treats its edges. The implementations are in the `edges` folder. */
export interface Boundary {
  /**
   * Returns what a position just outside the grid reads as: a cell of the grid, or a fixed state.
   */
  beyond(x: number, y: number): Cell | number;
  /** Present for edges that also change cells on the board. */
  beforeStep?(world: BaseWorld): EdgeEdit;
}
