// Turns and mirror images about 0,0. The axes of hexagons are slanted, so both shear them.
import { placedAt } from "../live-cells.js";
import type { LiveCell } from "../rect.js";

/** Clockwise, by a quarter on squares and by a sixth on hexagons. */
export const turnCell = <Turned extends LiveCell>(cell: Turned, hexagonal: boolean) =>
  placedAt(cell, (hexagonal ? cell[0] : 0) - cell[1], cell[0]);

/** Left becomes right. */
export const mirrorCell = <Mirrored extends LiveCell>(cell: Mirrored, hexagonal: boolean) =>
  placedAt(cell, (hexagonal ? cell[1] : 0) - cell[0], cell[1]);
