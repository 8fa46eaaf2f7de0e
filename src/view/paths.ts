// Builds SVG path data for a view of a world. Coordinates are relative to a point near the view's
// top left, so they remain small integers however far the camera has moved.
import { Bitmap } from "../core/patterns/bitmap.js";
import { bottomOf, type Rect } from "../core/rect.js";
import { alignTo, cornersOf, drawnColumn, firstColumn, project } from "./geometry.js";
import type { Geometry, Point } from "./geometry.js";
import { areaToRead, type Cells } from "./scene.js";

/** The part of a world for which paths are built. */
export interface PathRegion {
  readonly geometry: Geometry;
  /**
   * The side of a block, in cells. A block is drawn as one cell, and is larger than 1 when zoomed
   * out.
   */
  readonly side: number;
  /** The cells to read. */
  readonly area: Rect;
  /** `blocks` is `area` in path coordinates, and `viewBox` is the view in path coordinates. */
  readonly blocks: Rect;
  readonly viewBox: Rect;
  /** The block that is at 0,0 in path coordinates. */
  readonly origin: Point;
}

/**
 * Converts hexagon path units to drawing units. The path units are half a cell wide and a third of
 * a row high, so that all corners are integers.
 */
export const HEXAGON_MATRIX = [0.5, 0, 0, Math.sqrt(3) / 6, 0.25, -Math.sqrt(3) / 12];

const HEXAGON = "m0 .2l.9 .9v1.8l-.9 .9-.9-.9v-1.8z";
const HEXAGON_OUTLINE = "l1 1v2l-1 1-1-1v-2zm2 0";
/**
 * A path covers at most this number squared of blocks. Hexagons have a lower limit because each
 * takes far more text than a square.
 */
const maxBlocks = ({ hexagonal }: Geometry) => (hexagonal ? 1024 : 2048);
const MAX_BLOCKS_ACROSS = 200;
const MAX_OUTLINED_HEXAGONS = 20_000;

export const round = (value: number) => Math.round(value * 1000) / 1000;

export const roundRect = ({ x, y, width, height }: Rect): Rect => ({
  // Adding 0 turns -0 into 0.
  x: round(x) + 0,
  y: round(y) + 0,
  width: round(width),
  height: round(height),
});

export const formatRect = ({ x, y, width, height }: Rect) =>
  [x, y, width, height].map(round).join(" ");

export function getPathRegion(geometry: Geometry, view: Rect): PathRegion {
  const { home } = geometry;
  const across = Math.max(home.width, MAX_BLOCKS_ACROSS);
  // A pane that is sliding in is very narrow, so its width does not show how far it is zoomed out.
  const down = 4 * Math.max(home.height, MAX_BLOCKS_ACROSS);
  const cellsPerBlock = Math.max(
    view.width / across,
    view.height / down,
    Math.sqrt(view.width * view.height) / maxBlocks(geometry),
  );
  const side = 2 ** Math.max(0, Math.ceil(Math.log2(cellsPerBlock)));
  const area = areaToRead(geometry, view, side);
  const origin: Point = geometry.outline ? [0, 0] : [area.x / side, area.y / side];
  const localize = ({ x, y, width, height }: Rect, [left, top]: Point) => ({
    x: x / side - left,
    y: y / side - top,
    width: width / side,
    height: height / side,
  });
  const viewBox = localize(view, project(geometry, origin));
  return { geometry, side, area, origin, blocks: localize(area, origin), viewBox };
}

/**
 * Returns the path data of some cells, with one line of text for each row to keep snapshot diffs
 * readable. A run of square cells is one line segment, which a dash pattern cuts into cells.
 */
export function cellPath(cells: Cells, region: PathRegion, glyph?: string): string {
  const { hexagonal } = region.geometry;
  if (hexagonal) glyph ??= HEXAGON;
  const lines: string[] = [];
  const parts: string[] = [];
  let [row, start, end] = [NaN, 0, 0];
  const endRun = () => {
    if (!glyph) return parts.push(`M${start} ${row}h${end - start}`);
    for (let x = start; x < end; x++) {
      parts.push(hexagonal ? `M${2 * x - row} ${3 * row}${glyph}` : `M${x} ${row}${glyph}`);
    }
  };
  const endRow = () => lines.push(parts.splice(0).join(""));
  liveBlocks(cells, region).runs((x, y, length) => {
    if (y !== row || x !== end) {
      if (end > start) endRun();
      if (y !== row && parts.length) endRow();
      row = y;
      start = x;
    }
    end = x + length;
  });
  if (end > start) endRun();
  if (parts.length) endRow();
  return lines.join("\n");
}

/** Returns the blocks that contain live cells, in path coordinates. */
function liveBlocks(cells: Cells, { geometry, side, area, origin, blocks }: PathRegion): Bitmap {
  const [left, top] = origin;
  // Wrapped rows are drawn up to a quarter of the board's height to either side.
  const shift = geometry.wrapsRows ? Math.ceil(geometry.board.height / side / 4) + 1 : 0;
  const bitmap = new Bitmap(
    alignTo(1, { ...blocks, x: blocks.x - shift, width: blocks.width + 2 * shift }),
  );
  if (side === 1 && !geometry.wrapsRows) {
    cells.forEachWord((x, y, bits) => bitmap.add(x - left, y - top, bits), area);
  } else {
    const columnOf = (column: number, row: number) =>
      geometry.wrapsRows
        ? Math.floor(drawnColumn(geometry, column * side, row * side) / side)
        : column;
    cells.forEachBlock(
      side,
      (column, row) => bitmap.add(columnOf(column, row) - left, row - top),
      area,
    );
  }
  return bitmap;
}

/**
 * Returns the path data of the grid lines. It is empty if there are too many hexagons to outline.
 */
export function gridPath(region: PathRegion): string {
  const { x: left, y: top, width, height } = region.blocks;
  if (width <= 0 || height <= 0) return "";
  if (region.geometry.hexagonal) return honeycombPath(region);
  let path = "";
  for (let x = left + 1; x < left + width; x++) path += `M${x} ${top}v${height}`;
  for (let y = top + 1; y < top + height; y++) path += `M${left} ${y}h${width}`;
  return path;
}

function honeycombPath({ geometry, blocks }: PathRegion): string {
  if (blocks.width * blocks.height > MAX_OUTLINED_HEXAGONS) return "";
  let path = "";
  for (let y = blocks.y; y < bottomOf(blocks); y++) {
    const x = blocks.x + firstColumn(geometry, y);
    path += `M${2 * x - y} ${3 * y}${HEXAGON_OUTLINE.repeat(blocks.width)}`;
  }
  return path;
}

/**
 * Returns the path data of the ground, which is the surface behind the cells: a bounded board's
 * outline, or the visible part of a tube or the plane.
 */
export function groundPath({ geometry, side, blocks, viewBox }: PathRegion): string {
  const corners =
    geometry.outline?.map(([x, y]) => [x / side, y / side]) ??
    (geometry.board.edges === "infinite"
      ? cornersOf(viewBox)
      : cornersOf(blocks).map((at) => project(geometry, at)));
  return `M${corners.flat().map(round).join(" ")}z`;
}
