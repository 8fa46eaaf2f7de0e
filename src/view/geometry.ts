// In drawing units, a cell is one unit wide. Square cells are drawn at their own coordinates. Rows
// of hexagons are closer together, and each starts half a cell to the left of the row above.
import { bottomOf, grow, middleOf, rectBetween, rightOf, wrap, type Rect } from "../core/rect.js";
import { isBounded, type Board } from "../core/rules/board.js";
import type { Neighborhood } from "../core/rules/rule.js";

export type Point = readonly [x: number, y: number];

/** 0 is horizontal, and 1 is vertical. */
export type Axis = 0 | 1;

export interface Geometry {
  readonly hexagonal: boolean;
  readonly rowHeight: number;
  /** How far each row is shifted to the left of the row above, in drawing units. */
  readonly slant: number;
  /** The view that a board shows when no camera has moved it, in drawing units. */
  readonly home: Rect;
  /** The corners of a bounded board. */
  readonly outline?: readonly Point[];
  /** Whether each row wraps around, so that a torus of hexagons is drawn as a rectangle. */
  readonly wrapsRows: boolean;
  readonly board: Board;
}

type Lattice = Pick<Geometry, "rowHeight" | "slant">;

export const latticeOf = (hexagonal: boolean): Lattice =>
  hexagonal ? { rowHeight: Math.sqrt(3) / 2, slant: 0.5 } : { rowHeight: 1, slant: 0 };

export function geometryOf(board: Board, neighborhood: Neighborhood): Geometry {
  const { edges, width, height } = board;
  const hexagonal = neighborhood === "hexagonal";
  const lattice = latticeOf(hexagonal);
  const wrapsRows = hexagonal && edges === "torus" && !board.sideways;
  const shared = { ...lattice, hexagonal, wrapsRows, board };
  const cells = rectBetween(0, 0, width, height);

  if (!isBounded(board)) {
    const middle = project(lattice, middleOf(cells));
    return { ...shared, home: rectAround(middle, width, height * lattice.rowHeight) };
  }
  // A hexagon's corners extend a sixth of a cell beyond its row and column.
  const covered = grow(cells, hexagonal ? 1 / 6 : 0);
  const slanted = projectRect(lattice, covered);
  if (!wrapsRows) {
    return {
      ...shared,
      home: slanted,
      outline: cornersOf(covered).map((at) => project(lattice, at)),
    };
  }
  const home = { ...slanted, x: firstColumn(shared, 0) - 0.75, width: width + 0.5 };
  return { ...shared, home, outline: cornersOf(home) };
}

/** Returns the rectangle of the whole picture, which contains the frames of all panes. */
export const pictureOf = ({ home }: Geometry): Rect => ({ ...home, x: 0, y: 0 });

export const rectAround = ([x, y]: Point, width: number, height: number): Rect => ({
  x: x - width / 2,
  y: y - height / 2,
  width,
  height,
});

export const cornersOf = (rect: Rect): Point[] => [
  [rect.x, rect.y],
  [rightOf(rect), rect.y],
  [rightOf(rect), bottomOf(rect)],
  [rect.x, bottomOf(rect)],
];

/** Converts cell coordinates to drawing units. The center of cell x,y is at x + 0.5, y + 0.5. */
export const project = ({ slant, rowHeight }: Lattice, [x, y]: Point): Point => [
  x - y * slant,
  y * rowHeight,
];

export const projectRect = ({ slant, rowHeight }: Lattice, cells: Rect): Rect =>
  rectBetween(
    cells.x - bottomOf(cells) * slant,
    cells.y * rowHeight,
    rightOf(cells) - cells.y * slant,
    bottomOf(cells) * rowHeight,
  );

/** Returns the cells that may be visible in a view, rounded out to blocks of `side` cells. */
export function cellsInView({ slant, rowHeight, hexagonal }: Geometry, view: Rect, side = 1): Rect {
  const [top, bottom] = [view.y / rowHeight, bottomOf(view) / rowHeight];
  const exact = rectBetween(view.x + top * slant, top, rightOf(view) + bottom * slant, bottom);
  return alignTo(side, grow(exact, +hexagonal));
}

/** Rounds an area out to multiples of `side`. */
export function alignTo(side: number, area: Rect): Rect {
  const down = (at: number) => Math.floor(at / side) * side;
  const up = (at: number) => Math.ceil(at / side) * side;
  return rectBetween(down(area.x), down(area.y), up(rightOf(area)), up(bottomOf(area)));
}

type Wrapping = Pick<Geometry, "wrapsRows" | "board">;

/** Returns the leftmost column at which row `y` of a bounded board is drawn. */
export const firstColumn = ({ wrapsRows, board }: Wrapping, y: number) =>
  wrapsRows ? (y >> 1) - (board.height >> 2) : 0;

/** Returns the column at which a cell is drawn. It differs from `x` only if rows wrap. */
export function drawnColumn(geometry: Geometry, x: number, y: number): number {
  const first = firstColumn(geometry, y);
  return geometry.wrapsRows ? first + wrap(x - first, geometry.board.width) : x;
}
