import type { Cell } from "../rect.js";
import { BaseWorld } from "../world/base-world.js";

/** Returns the live cells in the outermost rows and columns of a bounded world's storage. */
export function rimCells(world: BaseWorld): Cell[] {
  const cells: Cell[] = [];
  const addRun = (x: number, y: number, length: number) => {
    while (length--) cells.push([x++, y]);
  };
  const { x, y, width, height } = world.storedExtent;
  for (const row of [y, y + height - 1]) world.runs({ x, y: row, width, height: 1 })(addRun);
  for (const column of [x, x + width - 1]) world.runs({ x: column, y, width: 1, height })(addRun);
  return cells;
}

/** Returns the cost of {@link rimCells}, in the units of `BaseWorld.cost`. */
export const costOfRim = ({ storedExtent }: BaseWorld) => 200 + 4 * storedExtent.height;
