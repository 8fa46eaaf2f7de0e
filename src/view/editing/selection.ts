// A selection floats over the board. The game does not change until the selection is committed.
import { fail } from "../../core/errors.js";
import { liveCell, moved, placedAt } from "../../core/live-cells.js";
import {
  bottomOf,
  boundsOf,
  clamp,
  contains,
  encloses,
  forEachCell,
  middleOf,
  rightOf,
} from "../../core/rect.js";
import type { Cell, LiveCell, Rect } from "../../core/rect.js";
import { cellBeyond, extentOf, type Board } from "../../core/rules/board.js";
import type { BaseWorld } from "../../core/world/base-world.js";
import { cornersOf, type Geometry } from "../geometry.js";
import { wraps, type Stamp } from "./stamp.js";

export interface Selection {
  /** The board cell at which the selection is anchored. */
  readonly at: Cell;
  /** `stamp` holds the live cells and `area` the rectangle, both relative to `at`. */
  readonly stamp: Stamp;
  readonly area: Rect;
  /** The board cells that the selection was taken from. A pasted selection has none. */
  readonly lifted: readonly LiveCell[];
}

const MAX_CELLS = 100_000;
const MAX_AREA = 4 * MAX_CELLS;

/**
 * Returns the board cell for any coordinates. They wrap around if the board wraps, and are clamped
 * otherwise.
 */
export function cellFor(board: Board, [x, y]: Cell): Cell {
  const extent = extentOf(board);
  if (contains(extent, x, y)) return [x, y];
  return wraps(board)
    ? cellBeyond(board, x, y)!
    : [clamp(x, extent.x, rightOf(extent) - 1), clamp(y, extent.y, bottomOf(extent) - 1)];
}

/** Returns the rectangle between two corners. It can extend across an edge that wraps. */
export const areaBetween = (board: Board, from: Cell, to: Cell): Rect =>
  boundsOf(
    wraps(board)
      ? [from, limitCorner(board, from, to)]
      : [cellFor(board, from), cellFor(board, to)],
  );

/**
 * Returns the corner nearest to `to` for which the rectangle does not wrap around and overlap
 * itself.
 */
export function limitCorner(board: Board, from: Cell, to: Cell): Cell {
  const reach = (axis: 0 | 1, side: number) =>
    clamp(to[axis], from[axis] - side + 1, from[axis] + side - 1);
  const { width, height } = extentOf(board);
  return [reach(0, width), reach(1, height)];
}

/**
 * Returns a selection of the live cells in an area. If `only` is given, other cells are left out.
 */
export function lift(world: BaseWorld, area: Rect, only?: readonly Cell[]): Selection {
  const [places, lifted]: [LiveCell[], LiveCell[]] = [[], []];
  const wanted = only && new Set(only.map(String));
  function take(place: Cell, cell = place) {
    if (wanted?.has(String(cell)) === false) return;
    const state = world.read(...cell);
    if (places.push(liveCell(...place, state)) > MAX_CELLS)
      fail("too-large", "The selection has more than 100,000 live cells. Select a smaller area.");
    lifted.push(liveCell(...cell, state));
  }
  if (encloses(world.extent, area)) for (const cell of world.cells(area)) take(cell);
  else {
    checkArea(area);
    forEachCell(area, (x, y) => {
      const cell = contains(world.extent, x, y)
        ? ([x, y] as const)
        : cellBeyond(world.setup.board, x, y);
      if (cell && world.get(...cell)) take([x, y], cell);
    });
  }
  const [x, y] = middleOf(area).map(Math.floor) as [number, number];
  return {
    at: cellFor(world.setup.board, [x, y]),
    stamp: { cells: moved(places, -x, -y) },
    area: { ...area, x: area.x - x, y: area.y - y },
    lifted,
  };
}

function checkArea({ width, height }: Rect): void {
  if (width * height > MAX_AREA)
    fail(
      "too-large",
      `The selection is ${width} by ${height} cells, but this action allows at most 400,000 cells. Select a smaller area.`,
    );
}

export const floating = (stamp: Stamp, at: Cell): Selection => ({
  at,
  stamp,
  area: boundsOf(stamp.cells),
  lifted: [],
});

const cornerCellsOf = (area: Rect) =>
  cornersOf({ ...area, width: area.width - 1, height: area.height - 1 });

/**
 * Rotates or mirrors a selection about its center. On hexagons, a rotated rectangle is not a
 * rectangle, so the new area is the bounding box of the cells.
 */
export function reoriented(
  selection: Selection,
  change: (stamp: Stamp, lattice: Geometry) => Stamp,
  geometry: Geometry,
): Selection {
  const { area } = selection;
  const stamp = change(selection.stamp, geometry);
  const corners = change({ cells: cornerCellsOf(area) }, geometry);
  if (geometry.hexagonal)
    return { ...selection, stamp, area: boundsOf((stamp.cells.length ? stamp : corners).cells) };

  const { x, y, width, height } = boundsOf(corners.cells);
  // Rounding toward 0 makes four rotations return to the starting position.
  const [left, top] = [
    area.x + Math.trunc((area.width - width) / 2),
    area.y + Math.trunc((area.height - height) / 2),
  ];
  return {
    ...selection,
    stamp: { cells: moved(stamp.cells, left - x, top - y) },
    area: { x: left, y: top, width, height },
  };
}

/**
 * Returns the selection at another position. Crossing the twisted edge of a Klein bottle mirrors
 * it.
 */
export function movedSelection(board: Board, selection: Selection, place: Cell): Selection {
  const at = cellFor(board, place);
  const crossings = board.sideways
    ? Math.floor(place[0] / board.width)
    : Math.floor(place[1] / board.height);
  if (board.edges !== "klein" || !crossings) return { ...selection, at };
  const flip = (cell: LiveCell) =>
    board.sideways ? placedAt(cell, cell[0], -cell[1]) : placedAt(cell, -cell[0], cell[1]);
  const { area, stamp } = selection;
  return {
    ...selection,
    at,
    stamp: { cells: stamp.cells.map(flip) },
    area: boundsOf(cornerCellsOf(area).map(flip)),
  };
}

/**
 * Moves a selection so that its live cells are inside a board that does not wrap. It can then
 * always be committed, unless it is larger than the board.
 */
export function clampToBoard(board: Board, selection: Selection): Selection {
  const { stamp, at } = selection;
  if (wraps(board) || !stamp.cells.length) return selection;
  const [box, extent] = [boundsOf(stamp.cells), extentOf(board)];
  return {
    ...selection,
    at: [
      clamp(at[0], extent.x - box.x, rightOf(extent) - rightOf(box)) + 0,
      clamp(at[1], extent.y - box.y, bottomOf(extent) - bottomOf(box)) + 0,
    ],
  };
}

export function filled(selection: Selection, state?: number): Selection {
  checkArea(selection.area);
  const cells: LiveCell[] = [];
  forEachCell(selection.area, (x, y) => Math.random() < 0.35 && cells.push(liveCell(x, y, state)));
  return { ...selection, stamp: { cells } };
}

export const areaOfSelection = ({ area, at: [x, y] }: Selection): Rect => ({
  ...area,
  x: area.x + x,
  y: area.y + y,
});

/** Whether a selection covers a cell, including where the selection wraps around an edge. */
export function covers(board: Board, selection: Selection, [x, y]: Cell): boolean {
  const area = areaOfSelection(selection);
  const { width, height } = extentOf(board);
  const laps = wraps(board) ? [-1, 0, 1] : [0];
  return laps.some((across) =>
    laps.some((down) => contains(area, x + across * width, y + down * height)),
  );
}

/** Returns the `Highlight` props that outline an area, which may wrap around an edge. */
export function outlineFor(
  { board, wrapsRows }: Geometry,
  area: Rect,
): { area?: Rect; cells?: Cell[] } {
  if (
    !wraps(board) ||
    (!wrapsRows && encloses(extentOf(board), area)) ||
    area.width * area.height > 5000
  )
    return { area };
  const cells: Cell[] = [];
  forEachCell(area, (x, y) => cells.push(cellFor(board, [x, y])));
  return { cells };
}
