// Rotations and reflections around 0,0. The axes of a hexagonal grid are slanted, so both also
// shear the coordinates.
import { placedAt } from "../live-cells.js";
import type { LiveCell } from "../rect.js";

/** Rotates a cell clockwise, by 90 degrees on squares and by 60 degrees on hexagons. */
export const turnCell = <Turned extends LiveCell>(cell: Turned, hexagonal: boolean) =>
  placedAt(cell, (hexagonal ? cell[0] : 0) - cell[1], cell[0]);

/** Mirrors a cell from left to right. */
export const mirrorCell = <Mirrored extends LiveCell>(cell: Mirrored, hexagonal: boolean) =>
  placedAt(cell, (hexagonal ? cell[1] : 0) - cell[0], cell[1]);
