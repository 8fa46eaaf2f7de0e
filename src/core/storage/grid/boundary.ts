import type { Cell } from "../../rect.js";
import { BaseWorld } from "../../world/base-world.js";

/** Cells to change before a step. */
export interface Edit {
  erase: Cell[];
  draw: Cell[];
}

/** What a grid needs to know of its edges. The folder `edges` makes these. */
export interface Boundary {
  /** What a place just outside the grid reads as: a cell of the grid, or a fixed state. */
  beyond(x: number, y: number): Cell | number;
  /** For edges that do more than fill the halo. */
  readonly beforeStep?: {
    edit(world: BaseWorld): Edit;
    /** In the units of `BaseWorld.cost`. */
    cost(world: BaseWorld): number;
  };
}
