import { intersection, type Rect } from "../core/rect.js";
import { extentOf } from "../core/rules/board.js";
import type { BaseWorld } from "../core/world/base-world.js";
import { cellsInView, type Geometry, type Point } from "./geometry.js";
import type { CellShape, Colors } from "./theme.js";

/** An arrowhead at a pane's edge that points to cells out of view. The angle is in degrees. */
export interface Arrow {
  readonly x: number;
  readonly y: number;
  readonly angle: number;
}

export interface Pane {
  /**
   * The pane's rectangle in the picture. The picture starts at 0,0 and is as large as
   * `geometry.home`.
   */
  readonly frame: Rect;
  /** The part of the world that the pane shows, in drawing units. */
  readonly view: Rect;
}

/** The line between two panes, in picture coordinates. It fades in as the panes separate. */
export interface Divider {
  readonly from: Point;
  readonly to: Point;
  readonly opacity: number;
}

export interface Framing {
  /** The panes cover the whole picture without overlapping. */
  readonly panes: readonly Pane[];
  readonly dividers: readonly Divider[];
  readonly arrows: readonly Arrow[];
  /** Draws the dividers and arrows as SVG. A camera supplies it, so that a plain board need not. */
  readonly drawMarks?: <Node>(h: CreateElement<Node>, scene: Scene) => Node[];
}

/**
 * Creates an element. It is either React's `createElement` or a function that returns markup as
 * text.
 */
export type CreateElement<Node> = (
  tag: string,
  attributes: object,
  ...children: (Node | false)[]
) => Node;

/** A set of cells to draw: all live cells of a world, or a subset of the visible cells. */
export type Cells = Pick<BaseWorld, "forEachWord" | "forEachBlock">;

/** How each cell is drawn. Defaults to a square or hexagon with the default gap. */
export interface CellStyle {
  /** The drawn size, as a fraction of the cell's width. */
  readonly size?: number;
  readonly shape?: CellShape;
  /** The path data to fill at each cell, for shapes that cannot be drawn as a dashed line. */
  readonly glyph?: string;
}

/** Cells that have the same color and style. */
export interface Layer {
  readonly cells: Cells;
  readonly color: string;
  readonly cellStyle?: CellStyle;
  readonly opacity?: number;
  /** Set for faint layers that come in large numbers, such as those of dying cells. */
  readonly isShade?: boolean;
}

/** Everything that a renderer needs to draw one picture. */
export interface Scene extends Framing {
  readonly world: BaseWorld;
  /** Returns the layers to draw for an area of cells, from back to front. */
  layersIn(area: Rect): readonly Layer[];
  readonly geometry: Geometry;
  readonly grid: boolean;
  readonly cellShape: CellShape;
  /** Every `size` that the cell style of a layer can have. */
  readonly cellSizes: readonly number[];
  readonly colors: Colors;
  /** Whether the picture is cropped to fill its box, instead of being scaled to fit inside it. */
  readonly cover: boolean;
}

/** Returns the framing of a picture that has one pane. */
export const singlePane = (frame: Rect, view: Rect): Framing => ({
  panes: [{ frame, view }],
  dividers: [],
  arrows: [],
});

export const DIVIDER_OPACITY = 0.4;
export const dividerWidth = ({ width, height }: Rect) => Math.max(width, height) / 300;

/** The shape of an arrow that points right. `arrowSize` gives its scale. */
export const ARROW_PATH = "M1 0L-1 1l.5-1L-1-1z";
export const arrowSize = ({ width, height }: Rect) => Math.max(width, height) / 70;

/**
 * Returns the cells that a renderer must read to draw a view, rounded out to blocks of `side`
 * cells.
 */
export function areaToRead(geometry: Geometry, view: Rect, side: number): Rect {
  const area = cellsInView(geometry, view, side);
  const { board, wrapsRows } = geometry;
  if (board.edges === "infinite") return area;
  return intersection(wrapsRows ? { ...area, x: 0, width: board.width } : area, extentOf(board));
}
