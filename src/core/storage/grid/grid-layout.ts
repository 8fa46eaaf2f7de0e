import type { Cell } from "../../rect.js";
import type { Board } from "../../rules/board.js";
import type { Boundary } from "../boundary.js";
import { planHalo, ringAround, type Halo } from "../halo.js";

/** The memory layout of a bounded board, including any hidden margin. */
export interface GridLayout {
  readonly rows: number;
  /** The words of a row that hold cells. */
  readonly columns: number;
  /** Words from one row to the next. The spare bits hold the cells beyond the side edges. */
  readonly stride: number;
  /** The word of the top left cell. */
  readonly start: number;
  readonly length: number;
  readonly halo: Halo;
  readonly boundary: Boundary;
}

export function layOutGrid(board: Board, boundary: Boundary): GridLayout {
  const width = board.width + 2 * board.margin;
  const rows = board.height + 2 * board.margin;
  const stride = 4 * Math.ceil((width + 2) / 128);
  const start = 4 + stride;
  const bitOf = ([x, y]: Cell) => (start + y * stride) * 32 + x;

  const length = start + (rows + 1) * stride + 4;
  return {
    rows,
    columns: Math.ceil(width / 32),
    stride,
    start,
    length,
    halo: planHalo(ringAround({ width, height: rows }, 1).flat(), bitOf, boundary),
    boundary,
  };
}
