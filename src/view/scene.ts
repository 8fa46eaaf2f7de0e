import { intersection, type Rect } from "../core/rect.js";
import { extentOf } from "../core/rules/board.js";
import type { BaseWorld } from "../core/world/base-world.js";
import { cellsInView, type Geometry, type Point } from "./geometry.js";
import type { CellShape, Colors } from "./theme.js";

/** An arrowhead at the rim, towards something out of sight. The angle is in degrees. */
export interface Arrow {
  readonly x: number;
  readonly y: number;
  readonly angle: number;
}

export interface Pane {
  /** Its place in the picture, whose top left is 0,0 and whose size is that of the home view. */
  readonly frame: Rect;
  /** What it shows, in drawing units. */
  readonly view: Rect;
}

/** The line between two panes, in the picture. It fades in as they part. */
export interface Divider {
  readonly from: Point;
  readonly to: Point;
  readonly opacity: number;
}

export interface Framing {
  /** They tile the picture. */
  readonly panes: readonly Pane[];
  readonly dividers: readonly Divider[];
  readonly arrows: readonly Arrow[];
}

/** Cells that can be drawn: a world's live ones, or some of those in view. */
export type Cells = Pick<BaseWorld, "forEachWord" | "forEachBlock">;

/** The outline of each cell. The default is a square or hexagon with the usual gap. */
export interface CellStyle {
  /** As a share of a cell's width. */
  readonly size?: number;
  readonly shape?: CellShape;
  /** Path data to fill at each cell, for a shape that dashes cannot cut from a line. */
  readonly glyph?: string;
}

/** Cells that are drawn alike. */
export interface Layer {
  readonly cells: Cells;
  readonly color: string;
  readonly cellStyle?: CellStyle;
  readonly opacity?: number;
  /** Set for dying cells, which come in many faint layers. */
  readonly isShade?: boolean;
}

/** All that a renderer needs for one picture. */
export interface Scene extends Framing {
  readonly world: BaseWorld;
  /** What to draw of an area of cells, from the back to the front. */
  layersIn(area: Rect): readonly Layer[];
  readonly geometry: Geometry;
  readonly grid: boolean;
  readonly cellShape: CellShape;
  /** The `size` of every cell style that a layer may have. */
  readonly cellSizes: readonly number[];
  readonly colors: Colors;
  /** Whether the picture fills a box of another shape and is cropped, or fits inside it. */
  readonly cover: boolean;
}

/** A picture that is all one pane. */
export const singlePane = (frame: Rect, view: Rect): Framing => ({
  panes: [{ frame, view }],
  dividers: [],
  arrows: [],
});

export const DIVIDER_OPACITY = 0.4;
export const dividerWidth = ({ width, height }: Rect) => Math.max(width, height) / 300;

/** An arrow's shape, pointing right, and the size of its unit in a picture. */
export const ARROW_PATH = "M1 0L-1 1l.5-1L-1-1z";
export const arrowSize = ({ width, height }: Rect) => Math.max(width, height) / 70;

/** The cells that a renderer has to read for a view. */
export function areaToRead(geometry: Geometry, view: Rect, side: number): Rect {
  const area = cellsInView(geometry, view, side);
  const { board, wrapsRows } = geometry;
  if (board.edges === "infinite") return area;
  return intersection(wrapsRows ? { ...area, x: 0, width: board.width } : area, extentOf(board));
}
