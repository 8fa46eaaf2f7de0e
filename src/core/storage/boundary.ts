import type { Runs } from "../patterns/runs.js";
import type { Cell } from "../rect.js";
import { BaseWorld } from "../world/base-world.js";

/** What an edge does to a board before a step. */
export interface EdgeEdit {
  erase?: Runs;
  draw?: Runs;
  /** What it took to find that out, in the units of `BaseWorld.cost`. It is counted, not timed. */
  cost: number;
}

/** What a grid needs to know of its edges. The folder `edges` makes these. */
export interface Boundary {
  /** What a place just outside the grid reads as: a cell of the grid, or a fixed state. */
  beyond(x: number, y: number): Cell | number;
  /** For edges that do more than fill the halo. */
  beforeStep?(world: BaseWorld): EdgeEdit;
}
