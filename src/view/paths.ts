// SVG path data for a view of a world. Coordinates count from near the view's top left, so they
// stay small and whole however far the camera has gone.
import { bottomOf, type Rect } from "../core/rect.js";
import type { BaseWorld } from "../core/world/base-world.js";
import { cornersOf, drawnColumn, firstColumn, project } from "./geometry.js";
import type { Geometry, Point } from "./geometry.js";
import { areaToRead } from "./scene.js";

/** The part of a world that paths are made for. */
export interface Sheet {
  readonly geometry: Geometry;
  /** Seen from afar, a square block of cells with this side is drawn as one. */
  readonly side: number;
  /** The cells to read. */
  readonly area: Rect;
  /** The same area, and the view, in the paths' coordinates. */
  readonly blocks: Rect;
  readonly viewBox: Rect;
  /** The block that is 0,0 in the paths. */
  readonly origin: Point;
}

/** Hexagon paths count in half widths and thirds of a row, in which all corners are whole. */
export const HEXAGON_MATRIX = [0.5, 0, 0, Math.sqrt(3) / 6, 0.25, -Math.sqrt(3) / 12];

const HEXAGON = "m0 .2l.9 .9v1.8l-.9 .9-.9-.9v-1.8z";
const HEXAGON_OUTLINE = "l1 1v2l-1 1-1-1v-2zm2 0";
/** More than twice the blocks that any row of a sheet has. */
const ROW_LENGTH = 2 ** 17;
const MOST_BLOCKS_ACROSS = 200;
const MOST_OUTLINED_HEXAGONS = 20_000;

export const round = (value: number) => Math.round(value * 1000) / 1000;

export const formatRect = ({ x, y, width, height }: Rect) =>
  [x, y, width, height].map(round).join(" ");

export function sheetOf(geometry: Geometry, view: Rect): Sheet {
  const across = Math.max(geometry.home.width, MOST_BLOCKS_ACROSS);
  // A pane that is sliding in is too narrow for its width to tell how far it has zoomed out.
  const down = 4 * Math.max(geometry.home.height, MOST_BLOCKS_ACROSS);
  const side =
    2 ** Math.max(0, Math.ceil(Math.log2(Math.max(view.width / across, view.height / down))));
  const area = areaToRead(geometry, view, side);
  const origin: Point = geometry.outline ? [0, 0] : [area.x / side, area.y / side];
  const localise = ({ x, y, width, height }: Rect, [left, top]: Point) => ({
    x: x / side - left,
    y: y / side - top,
    width: width / side,
    height: height / side,
  });
  const viewBox = localise(view, project(geometry, origin));
  return { geometry, side, area, origin, blocks: localise(area, origin), viewBox };
}

/**
 * The live cells, with a line of text for each row so that a snapshot's diff can be read.
 * A run of squares is drawn as a line, which dashes cut into cells.
 */
export function cellPath(world: BaseWorld, { geometry, side, area, origin }: Sheet): string {
  // One number for each block sorts them into reading order, and makes neighbours consecutive.
  const places: number[] = [];
  const add = (column: number, row: number) => {
    const x = Math.floor(drawnColumn(geometry, column * side, row * side) / side) - origin[0];
    places.push((row - origin[1]) * ROW_LENGTH + ROW_LENGTH / 2 + x);
  };
  world.forEachBlock(side, add, area);
  const sorted = Float64Array.from(side > 1 ? new Set(places) : places).sort();

  let path = "";
  for (let at = 0, lastRow = NaN; at < sorted.length;) {
    const y = Math.floor(sorted[at]! / ROW_LENGTH);
    const x = sorted[at]! - y * ROW_LENGTH - ROW_LENGTH / 2;
    let length = 1;
    while (!geometry.hexagonal && sorted[at + length] === sorted[at]! + length) length++;
    if (path && y !== lastRow) path += "\n";
    path += geometry.hexagonal ? `M${2 * x - y} ${3 * y}${HEXAGON}` : `M${x} ${y}h${length}`;
    lastRow = y;
    at += length;
  }
  return path;
}

/** The lines between cells. Hexagons have none where they would be too fine to see. */
export function gridPath(sheet: Sheet): string {
  const { x: left, y: top, width, height } = sheet.blocks;
  if (width <= 0 || height <= 0) return "";
  if (sheet.geometry.hexagonal) return honeycombPath(sheet);
  let path = "";
  for (let x = left + 1; x < left + width; x++) path += `M${x} ${top}v${height}`;
  for (let y = top + 1; y < top + height; y++) path += `M${left} ${y}h${width}`;
  return path;
}

function honeycombPath({ geometry, blocks }: Sheet): string {
  if (blocks.width * blocks.height > MOST_OUTLINED_HEXAGONS) return "";
  let path = "";
  for (let y = blocks.y; y < bottomOf(blocks); y++) {
    const x = blocks.x + firstColumn(geometry, y);
    path += `M${2 * x - y} ${3 * y}${HEXAGON_OUTLINE.repeat(blocks.width)}`;
  }
  return path;
}

/** The ground on which the cells lie: a bounded board's outline, or else the whole view. */
export function groundPath({ geometry, side, viewBox }: Sheet): string {
  const corners = geometry.outline?.map(([x, y]) => [x / side, y / side]) ?? cornersOf(viewBox);
  return `M${corners.flat().map(round).join(" ")}z`;
}
