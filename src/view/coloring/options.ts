import type { CellShape } from "../theme.js";

/** What the colours of cells tell. Later releases may add more. */
export type ColorBy = "age" | "fate" | "lineage";

/** What `cellColor` is told of a cell. */
export interface CellFacts {
  readonly x: number;
  readonly y: number;
  /** 0 dead, 1 alive, and above that dying. */
  readonly state: number;
  /** The generations that it has survived. It is 0 for a newborn or a dead cell. */
  readonly age: number;
  /** Its live neighbours. */
  readonly neighbors: number;
}

/** How cells are drawn. */
export interface CellLook {
  /** Colours cells by their `"age"`, by their `"fate"` in the next generation, or by their `"lineage"` from the first objects. */
  colorBy?: ColorBy;
  /** Gives any CSS colour for a cell in view, live or dead, or nothing to leave it as it would be. */
  cellColor?: (cell: CellFacts) => string | false | null | undefined;
  /** The shape of cells on the square grid. The default is `"square"`. */
  cellShape?: CellShape;
  /** The space between two cells, as a share of a cell's width. The default is 0.1. */
  cellGap?: number;
  /** Whether to draw grid lines, or `"tiles"` to draw the dead cells instead. The default is true. */
  grid?: boolean | "tiles";
}

/** Whether a look takes more than one colour and the usual cuts, and so needs the colorist's code. */
export const needsColorizer = ({ colorBy, cellColor, cellShape, cellGap, grid }: CellLook) =>
  !!(colorBy || cellColor) || cellShape === "rounded" || cellGap !== undefined || grid === "tiles";

/** That code is passed in, so that a plain board does not carry it. */
export type Colorizer = typeof import("./colorizer.js");
