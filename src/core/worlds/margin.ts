import { findObjects, rimCells, SHIP_GAPS } from "../objects/find-objects.js";
import { contains, grow } from "../rect.js";
import type { BaseWorld } from "./base-world.js";
import type { RimChange } from "./bounce.js";

/** Removes, whole, each object that has crossed the hidden band and has no cell left in sight. */
export function removeDeparted(world: BaseWorld): RimChange {
  const { extent } = world;
  const seeds = rimCells(world);
  const erase = SHIP_GAPS.flatMap((gap) => {
    // One cell in sight settles it, so the search need not go far onto the board.
    const interior = grow(extent, -gap);
    return findObjects(world, seeds, { gap, within: (x, y) => !contains(interior, x, y) })
      .filter((object) => !object.some(([x, y]) => contains(extent, x, y)))
      .flat();
  });
  return { erase, draw: [] };
}
