// A grid position is a place on the grid as it is drawn. It usually equals the coordinates of the
// cell there. The exceptions are positions outside a bounded board, which have no cell, and a torus
// of hexagons, whose rows wrap.
import { bottomOf, clamp, wrap, type Cell } from "../../core/rect.js";
import { extentOf } from "../../core/rules/board.js";
import { drawnColumn, firstColumn, project, type Geometry, type Point } from "../geometry.js";

export type GridPosition = readonly [column: number, row: number];

export const centerOfPosition = (geometry: Geometry, [x, y]: GridPosition) =>
  project(geometry, [x + 0.5, y + 0.5]);

/** Returns the position whose square or hexagon contains a point in drawing units. */
export function positionAt(geometry: Geometry, [x, y]: Point): GridPosition {
  const inRow = (row: number): GridPosition => [Math.floor(x + (row + 0.5) * geometry.slant), row];
  if (!geometry.hexagonal) return inRow(Math.floor(y));

  const distanceTo = (position: GridPosition) => {
    const [middleX, middleY] = centerOfPosition(geometry, position);
    return Math.hypot(middleX - x, middleY - y);
  };
  const upperRow = Math.floor(y / geometry.rowHeight - 0.5);
  const [above, below] = [inRow(upperRow), inRow(upperRow + 1)];
  return distanceTo(above) <= distanceTo(below) ? above : below;
}

/** Clamps a position to the board. */
export function ontoBoard(geometry: Geometry, position: GridPosition): GridPosition {
  const extent = extentOf(geometry.board);
  const row = clamp(position[1], extent.y, bottomOf(extent) - 1);
  const first = extent.x + firstColumn(geometry, row);
  return [clamp(position[0], first, first + extent.width - 1), row];
}

/** Returns the cell that is drawn at a position, or `undefined` outside the board. */
export function cellAt(geometry: Geometry, position: GridPosition): Cell | undefined {
  const [x, y] = ontoBoard(geometry, position);
  if (x !== position[0] || y !== position[1]) return;
  return geometry.wrapsRows ? [wrap(x, geometry.board.width), y] : position;
}

/** Converts between cells and points in drawing units. */
export interface CellMapping {
  toPoint(cell: Cell): Point;
  toCell(point: Point): Cell | undefined;
}

export const mappingOf = (geometry: Geometry): CellMapping => ({
  toPoint: (cell) => centerOfPosition(geometry, positionOf(geometry, cell)),
  toCell: (point) => cellAt(geometry, positionAt(geometry, point)),
});

/** Returns the position at which a cell is drawn. */
export const positionOf = (geometry: Geometry, [x, y]: Cell): GridPosition => [
  drawnColumn(geometry, x, y),
  y,
];

/**
 * Returns the grid offset of one step in a screen direction. On hexagons, vertical steps zigzag so
 * that they stay on a vertical line.
 */
export function stepBy({ slant }: Geometry, row: number, [right, down]: Point): Point {
  return [right + Math.floor((row + down) * slant) - Math.floor(row * slant), down];
}

/** Returns the adjacent position in a screen direction, clamped to the board. */
export function stepFrom(geometry: Geometry, [x, y]: GridPosition, direction: Point): GridPosition {
  const [dx, dy] = stepBy(geometry, y, direction);
  return ontoBoard(geometry, [x + dx, y + dy]);
}

/** Returns a straight line of adjacent positions that excludes `from` and includes `to`. */
export function lineBetween(
  geometry: Geometry,
  from: GridPosition,
  to: GridPosition,
): GridPosition[] {
  const [dx, dy] = [to[0] - from[0], to[1] - from[1]];
  const length = Math.max(Math.abs(dx), Math.abs(dy), geometry.hexagonal ? Math.abs(dx - dy) : 0);
  return Array.from({ length }, (_, index) => {
    const share = (index + 1) / length;
    // The tiny offsets break every tie in the same direction.
    const [x, y] = positionAt(
      geometry,
      centerOfPosition(geometry, [dx * share + 1e-7, dy * share + 3e-7]),
    );
    return [from[0] + x, from[1] + y];
  });
}
