"use client";
import { forEachCell, grow, type Cell } from "../../core/rect.js";
import { alignTo, latticeOf } from "../../view/geometry.js";
import { CONTRAST_COLOR } from "../../view/theme.js";
import { useBoard, type BoardContext } from "../interaction/use-board.js";

/** The props of {@link NeighborCounts}. */
export interface NeighborCountsProps {
  /** Which cells get a number, given as `[x, y]`. The default is all that are alive or have a live neighbour. */
  filter?: (cell: Cell) => boolean;
}

/** In CSS pixels. Numbers in smaller cells could not be read. */
const MIN_CELL_PX = 11;
/** Browsers lay out very small type badly, so it is set large and then scaled. */
const UNITS = 32;

/**
 * Writes in each cell how many live neighbours it has, while cells are large enough to hold a number.
 *
 * @example <LifeBoard pattern="glider" view="tight" loop={8}><NeighborCounts /></LifeBoard>
 */
export function NeighborCounts({ filter }: NeighborCountsProps) {
  const board = useBoard();
  const { world, upright, pixel } = board;
  if (MIN_CELL_PX * pixel > 1) return null;

  const shown = cellsInSight(board).filter(
    filter ?? ((cell) => world.get(...cell) || world.neighbors(...cell)),
  );
  const numbers = (alive: boolean) =>
    shown
      .filter((cell) => (world.get(...cell) === 1) === alive)
      .map((cell, index) => {
        const [x, y] = board.toPoint(cell);
        return (
          <text key={index} x={Math.round(x * UNITS)} y={Math.round((y + 0.16) * UNITS)}>
            {world.neighbors(...cell)}
          </text>
        );
      });
  return (
    <g
      aria-hidden
      transform={`${upright ?? ""} scale(${1 / UNITS})`.trim()}
      fontSize={0.44 * UNITS}
      textAnchor="middle"
      pointerEvents="none"
    >
      {/* The halo keeps a number legible on a cell that has a colour although it is dead. */}
      <g
        stroke="Canvas"
        strokeWidth={3.5}

        strokeLinejoin="round"
        paintOrder="stroke"
        style={{ stroke: CONTRAST_COLOR }}
      >
        {numbers(false)}
      </g>
      <g fontWeight={700} fill="Canvas" style={{ fill: CONTRAST_COLOR }}>
        {numbers(true)}
      </g>
    </g>
  );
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
