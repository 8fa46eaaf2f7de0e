import { findObjects, SHIP_GAPS } from "../objects/find-objects.js";
import { contains, grow } from "../rect.js";
import type { Boundary, Edit } from "../storage/grid/boundary.js";
import type { BaseWorld } from "../world/base-world.js";
import { mostRimCells, rimCells } from "./rim.js";

/** A hidden band, at whose outer rim objects are removed. */
export const MARGIN: Boundary = {
  beyond: () => 0,
  beforeStep: { edit: removeDeparted, cost: (world) => 300 + 8 * mostRimCells(world) },
};

/** Removes, whole, each object that has crossed the hidden band and has no cell left in sight. */
function removeDeparted(world: BaseWorld): Edit {
  const { extent } = world;
  const seeds = rimCells(world);
  const erase = SHIP_GAPS.flatMap((gap) => {
    // One visible cell is enough to keep an object, so the search need not go far onto the board.
    const interior = grow(extent, -gap);
    return findObjects(world, seeds, { gap, within: (x, y) => !contains(interior, x, y) })
      .filter((object) => !object.some(([x, y]) => contains(extent, x, y)))
      .flat();
  });
  return { erase, draw: [] };
}
