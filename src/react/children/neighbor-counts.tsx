"use client";
import { useContext, type ReactElement } from "react";
import { attempt } from "../../core/attempt.js";
import { fail, quote } from "../../core/errors.js";
import { forEachCell, grow, type Cell, type Rect } from "../../core/rect.js";
import { isAlive } from "../../core/rules/states.js";
import { forEachLiveCell } from "../../view/coloring/cell-list.js";
import { keepContrast } from "../../view/dom/contrast-fallback.js";
import { alignTo, latticeOf } from "../../view/geometry.js";
import { areaToRead, type Scene } from "../../view/scene.js";
import { CONTRAST_COLOR } from "../../view/theme.js";
import { PaneContext, useBoard, type BoardContext } from "../interaction/use-board.js";

/** The props of {@link NeighborCounts}. */
export interface NeighborCountsProps {
  /**
   * Called with the `[x, y]` of each cell in view. Return `true` to show a number in that cell. By
   * default, every cell gets a number except dead cells with no live neighbor.
   */
  filter?: (cell: Cell) => boolean;
}

/** The smallest cell width at which a number is still readable. */
const MIN_CELL_PX = 11;
/** Text units per cell. Browsers lay out tiny fonts badly, so the text is large and scaled down. */
const UNITS = 32;
/**
 * A mark is the shape drawn for a cell. This is the smallest mark that a number fits on, as a
 * fraction of the cell's width.
 */
const MIN_MARK_UNDER_NUMBER = 0.4;

/**
 * Shows in each cell how many live neighbors it has. Use it as a child of `LifeBoard` or
 * `LifeEditor`. The numbers are hidden while cells are less than 11 CSS pixels wide.
 *
 * @example <LifeBoard pattern="glider" view="tight" loop={8}><NeighborCounts /></LifeBoard>
 */
export function NeighborCounts({ filter }: NeighborCountsProps) {
  const { error } = attempt(() => checkFilter(filter));
  const board = useBoard(error && { error });
  const { scene } = useContext(PaneContext)!;
  const { world, upright, pixel } = board;
  if (error || MIN_CELL_PX * pixel > 1) return null;

  const { smallest, shrunken } = measureMarks(scene, areaToRead(scene.geometry, board.frame, 1));
  // A number would hide a very small mark. In that case, all numbers move to their cells' corners.
  const inCorners = smallest < MIN_MARK_UNDER_NUMBER;
  const [right, down, fontSize] = inCorners ? [-0.3, -0.13, 0.38] : [0, 0.16, 0.44];
  const [onGround, onMarks]: [ReactElement[], ReactElement[]] = [[], []];
  for (const cell of cellsInSight(board)) {
    if (filter && !filter(cell)) continue;
    const [state, count] = [world.get(...cell), world.neighbors(...cell)];
    if (!filter && !state && !count) continue;
    const isOnMark =
      !inCorners && (isAlive(scene.world.setup.rule, state) || shrunken.has(String(cell)));
    const group = isOnMark ? onMarks : onGround;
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
      ref={keepContrast}
      aria-hidden
      transform={`${upright ?? ""} scale(${1 / UNITS})`.trim()}
      fontSize={fontSize * UNITS}
      textAnchor="middle"
      pointerEvents="none"
    >
      {/* The outline keeps a number readable on a dead cell that has a color. */}
      <g
        stroke="Canvas"
        strokeWidth={3.5}
        strokeLinejoin="round"
        paintOrder="stroke"
        style={{ stroke: CONTRAST_COLOR }}
      >
        {onGround}
      </g>
      <g fontWeight={700} fill="Canvas" style={{ fill: CONTRAST_COLOR }}>
        {onMarks}
      </g>
    </g>
  );
}

function checkFilter(filter: unknown): void {
  if (filter && typeof filter !== "function")
    fail("invalid-option", `NeighborCounts filter must be a function, not ${quote(filter)}.`);
}

/**
 * Returns the size of the smallest mark, and the cells whose mark is smaller than the largest, such
 * as births under `colorBy="fate"`. A number's outline would hide those marks.
 */
function measureMarks(scene: Scene, area: Rect) {
  const layers = scene.layersIn(area);
  const sizes = layers.map(({ cellStyle }) => cellStyle?.size ?? 1);
  const shrunken = new Set<string>();
  layers.forEach(({ cells }, index) => {
    if (sizes[index]! < Math.max(...sizes))
      forEachLiveCell(cells, area, (x, y) => shrunken.add(`${x},${y}`));
  });
  return { smallest: Math.min(...sizes), shrunken };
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
