import type { Cell } from "../../rect.js";
import type { Board } from "../../rules/board.js";
import type { Boundary } from "./boundary.js";

/** Word 0 of a grid is all dead and word 1 all alive, for edges to read from. */
export const ALIVE_WORD = 1;

/** Where the cells of a bounded board lie in its words. The hidden band, if any, is part of it. */
export interface GridLayout {
  readonly rows: number;
  /** The words of a row that hold cells. */
  readonly columns: number;
  /** Words from one row to the next. The spare bits hold the cells beyond the side edges. */
  readonly stride: number;
  /** The word of the top left cell. */
  readonly start: number;
  readonly length: number;
  /** How to fill the halo, four numbers a move: from word, to word, rotation and mask. */
  readonly halo: Int32Array;
  readonly boundary: Boundary;
}

export function layOutGrid(board: Board, boundary: Boundary): GridLayout {
  const width = board.width + 2 * board.margin;
  const rows = board.height + 2 * board.margin;
  const stride = 4 * Math.ceil((width + 2) / 128);
  const start = 4 + stride;
  const bitOf = ([x, y]: Cell) => (start + y * stride) * 32 + x;

  const moves: number[] = [];
  function addMove(x: number, y: number) {
    const source = boundary.beyond(x, y);
    const to = bitOf([x, y]);
    const from = typeof source === "number" ? source * ALIVE_WORD * 32 + (to & 31) : bitOf(source);
    const move = [from >> 5, to >> 5, (to - from) & 31];
    // Cells that travel together share a move, so a torus copies its top and bottom word by word.
    if (!move.every((part, index) => part === moves.at(index - 4))) moves.push(...move, 0);
    moves[moves.length - 1]! |= 1 << (to & 31);
  }
  for (const y of [-1, rows]) for (let x = -1; x <= width; x++) addMove(x, y);
  for (const x of [-1, width]) for (let y = 0; y < rows; y++) addMove(x, y);

  const length = start + (rows + 1) * stride + 4;
  return {
    rows,
    columns: Math.ceil(width / 32),
    stride,
    start,
    length,
    halo: Int32Array.from(moves),
    boundary,
  };
}

/** Fills the ring round the grid that starts at `offset` in the memory. */
export function fillHalo({ halo }: GridLayout, memory: Int32Array, offset: number): void {
  for (let move = 0; move < halo.length; move += 4) {
    const bits = memory[offset + halo[move]!]!;
    const to = offset + halo[move + 1]!;
    const rotation = halo[move + 2]!;
    const rotated = (bits << rotation) | (bits >>> (32 - rotation));
    memory[to]! ^= (memory[to]! ^ rotated) & halo[move + 3]!;
  }
}
