import { forEachCell, rectBetween, type Cell, type Rect, type Size } from "../rect.js";
import type { Boundary } from "./boundary.js";

/** Word 0 of a grid is all dead and word 1 all alive, for edges to read from. */
export const ALIVE_WORD = 1;

/**
 * The moves that fill the ring around a grid. Each move is four numbers: source word, target word,
 * rotation and mask.
 */
export type Halo = Int32Array;

/**
 * Returns the ring around an area at 0,0, as its left and right sides and as its top and bottom.
 */
export function ringAround({ width, height }: Size, depth: number): [Rect[], Rect[]] {
  return [
    [-depth, width].map((x) => rectBetween(x, -depth, x + depth, height + depth)),
    [-depth, height].map((y) => rectBetween(-depth, y, width + depth, y + depth)),
  ];
}

export function planHalo(
  ring: readonly Rect[],
  bitOf: (cell: Cell) => number,
  boundary: Boundary,
): Halo {
  const moves: number[] = [];
  function addMove(x: number, y: number) {
    const source = boundary.beyond(x, y);
    const to = bitOf([x, y]);
    const from = typeof source === "number" ? source * ALIVE_WORD * 32 + (to & 31) : bitOf(source);
    const move = [from >> 5, to >> 5, (to - from) & 31];
    // Cells with the same source word, target word and rotation share a move, so a torus copies its
    // top and bottom word by word.
    if (!move.every((part, index) => part === moves.at(index - 4))) moves.push(...move, 0);
    moves[moves.length - 1]! |= 1 << (to & 31);
  }
  for (const side of ring) forEachCell(side, addMove);
  return Int32Array.from(moves);
}

/** Fills the ring around the grid that starts at `offset` in the memory. */
export function fillHalo(halo: Halo, memory: Int32Array, offset: number): void {
  for (let move = 0; move < halo.length; move += 4) {
    const bits = memory[offset + halo[move]!]!;
    const to = offset + halo[move + 1]!;
    const rotation = halo[move + 2]!;
    const rotated = (bits << rotation) | (bits >>> (32 - rotation));
    memory[to]! ^= (memory[to]! ^ rotated) & halo[move + 3]!;
  }
}
