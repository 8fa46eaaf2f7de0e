// Turns and mirror images about 0,0. The axes of hexagons are slanted, so both shear them.
import type { Cell } from "../rect.js";

/** Clockwise, by a quarter on squares and by a sixth on hexagons. */
export const turnCell = ([x, y]: Cell, hexagonal: boolean): Cell => [(hexagonal ? x : 0) - y, x];

/** Left becomes right. */
export const mirrorCell = ([x, y]: Cell, hexagonal: boolean): Cell => [(hexagonal ? y : 0) - x, y];
