import type { Pattern } from "../patterns/pattern.js";
import type { BaseWorld, Setup } from "../worlds/base-world.js";

/** A world on the plane from a quadtree Pattern, with the top left of its box at x,y. */
export function worldFromTree(pattern: Pattern, setup: Setup, x: number, y: number): BaseWorld {
  throw new Error(`${pattern.name} ${setup.generation} ${x} ${y}`);
}
