"use client";
import { useContext, type ReactElement } from "react";
import { attempt } from "../../core/attempt.js";
import { fail, quote } from "../../core/errors.js";
import { forEachCell, grow, type Cell, type Rect } from "../../core/rect.js";
import { forEachLiveCell } from "../../view/coloring/cell-list.js";
import { alignTo, latticeOf } from "../../view/geometry.js";
import { areaToRead, type Scene } from "../../view/scene.js";
import { CONTRAST_COLOR } from "../../view/theme.js";
import { PaneContext, useBoard, type BoardContext } from "../interaction/use-board.js";

/** The props of {@link NeighborCounts}. */
export interface NeighborCountsProps {
  /** Which cells get a number, given as `[x, y]`. The default is all that are alive or have a live neighbour. */
  filter?: (cell: Cell) => boolean;
}

/** In CSS pixels. Numbers in smaller cells could not be read. */
const MIN_CELL_PX = 11;
/** Browsers lay out very small type badly, so it is set large and then scaled. */
const UNITS = 32;
/** The smallest marks, as shares of a cell's width, that still show around a number and around its halo. */
const [MIN_MARK_UNDER_NUMBER, MIN_MARK_UNDER_HALO] = [0.4, 0.6];

/**
 * Writes in each cell how many live neighbours it has, while cells are large enough to hold a number.
 *
 * @example <LifeBoard pattern="glider" view="tight" loop={8}><NeighborCounts /></LifeBoard>
 */
export function NeighborCounts({ filter }: NeighborCountsProps) {
  const { error } = attempt(() => checkFilter(filter));
  const board = useBoard(error && { error });
  const { scene } = useContext(PaneContext)!;
  const { world, upright, pixel } = board;
  if (error || MIN_CELL_PX * pixel > 1) return null;

  const marks = findSmallMarks(scene, areaToRead(scene.geometry, board.frame, 1));
  // A number would cover a very small mark, so then all numbers move to the corners of their cells.
  const inCorners = [...marks.values()].some((size) => size < MIN_MARK_UNDER_NUMBER);
  const [right, down, fontSize] = inCorners ? [-0.3, -0.13, 0.38] : [0, 0.16, 0.44];
  const groups: Record<Backdrop, ReactElement[]> = { unknown: [], mark: [], liveCell: [] };
  for (const cell of cellsInSight(board)) {
    if (filter && !filter(cell)) continue;
    const [state, count] = [world.get(...cell), world.neighbors(...cell)];
    if (!filter && !state && !count) continue;
    const backdrop = state === 1 ? "liveCell" : marks.has(String(cell)) ? "mark" : "unknown";
    const group = groups[inCorners ? "unknown" : backdrop];
    const [x, y] = board.toPoint(cell);
    group.push(
      <text
        key={group.length}
        x={Math.round((x + right) * UNITS)}
        y={Math.round((y + down) * UNITS)}
      >
        {count}
      </text>,
    );
  }
  return (
    <g
      aria-hidden
      transform={`${upright ?? ""} scale(${1 / UNITS})`.trim()}
      fontSize={fontSize * UNITS}
      textAnchor="middle"
      pointerEvents="none"
    >
      {/* The halo keeps a number legible on a cell that has a color although it is dead. */}
      <g
        stroke="Canvas"
        strokeWidth={3.5}
        strokeLinejoin="round"
        paintOrder="stroke"
        style={{ stroke: CONTRAST_COLOR }}
      >
        {groups.unknown}
      </g>
      {groups.mark}
      <g fontWeight={700} fill="Canvas" style={{ fill: CONTRAST_COLOR }}>
        {groups.liveCell}
      </g>
    </g>
  );
}

/** What lies under a number. */
type Backdrop = "unknown" | "mark" | "liveCell";

function checkFilter(filter: unknown): void {
  if (filter && typeof filter !== "function")
    fail(
      "invalid-option",
      `The filter of NeighborCounts must be a function, not ${quote(filter)}.`,
    );
}

/** Returns the size of each mark that a halo would hide, such as a birth under `colorBy="fate"`, by its cell. */
function findSmallMarks(scene: Scene, area: Rect): Map<string, number> {
  const sizes = new Map<string, number>();
  for (const { cells, cellStyle: { size = 1 } = {} } of scene.layersIn(area)) {
    if (size < MIN_MARK_UNDER_HALO)
      forEachLiveCell(cells, area, (x, y) => sizes.set(`${x},${y}`, size));
  }
  return sizes;
}

function cellsInSight({ frame, hexagonal, toCell }: BoardContext): Cell[] {
  const { rowHeight } = latticeOf(hexagonal);
  const cells: Cell[] = [];
  const rows = { ...frame, y: frame.y / rowHeight, height: frame.height / rowHeight };
  forEachCell(alignTo(1, grow(rows, +hexagonal)), (column, row) => {
    const cell = toCell([column + 0.5, (row + 0.5) * rowHeight]);
    if (cell) cells.push(cell);
  });
  return cells;
}
