import { squareAround, type Cell, type Rect } from "../rect.js";
import type { Neighborhood, Rule } from "./rule.js";

/** Returns the offsets of a cell's neighbors, in reading order. */
export const offsetsOf = (neighborhood: Neighborhood): Cell[] =>
  [-1, 0, 1]
    .flatMap((y) => [-1, 0, 1].map((x): Cell => [x, y]))
    .filter(
      ([x, y]) =>
        (x || y) && { moore: true, hexagonal: x !== -y, "von-neumann": !x || !y }[neighborhood],
    );

/** Returns the cell at 0,0 and all its neighbors, as rectangles that do not overlap. */
export const surroundingsOf = ({ window, neighborhood }: Rule): readonly Rect[] =>
  window?.bands ??
  [[0, 0] as const, ...offsetsOf(neighborhood)].map((cell) => squareAround(cell, 0));

/** Converts neighbor counts to the bit mask of a rule's `birth` or `survival`. */
export const maskOf = (counts: readonly number[]) =>
  counts.reduce((bits, count) => bits | (1 << count), 0);
