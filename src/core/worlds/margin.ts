import { findObjects, rimCells, TOUCHING } from "../objects/find-objects.js";
import { contains, grow } from "../rect.js";
import type { BaseWorld } from "./base-world.js";
import type { RimChange } from "./bounce.js";

/** Removes, whole, each object that has crossed the hidden band and has no cell left in sight. */
export function removeDeparted(world: BaseWorld): RimChange {
  const { extent } = world;
  const interior = grow(extent, -TOUCHING);
  const erase = findObjects(world, rimCells(world), { within: (x, y) => !contains(interior, x, y) })
    .filter((object) => !object.some(([x, y]) => contains(extent, x, y)))
    .flat();
  return { erase, draw: [] };
}
