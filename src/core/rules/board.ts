import { areaOf, wrap, type Cell, type Rect } from "../rect.js";

export const EDGES = [
  "torus",
  "dead",
  "alive",
  "bounce",
  "margin",
  "infinite",
  "sphere",
  "klein",
  "cross-surface",
  "tube",
  "corridor",
] as const;

/**
 * What happens at the edges of a board. Later releases may add more.
 *
 * - `"torus"`: opposite edges are joined, so cells wrap around.
 * - `"dead"`: all cells outside the board are dead.
 * - `"alive"`: all cells outside the board are alive.
 * - `"bounce"`: spaceships bounce off the edges.
 * - `"margin"`: objects leave through a hidden area around the board, and are then removed.
 * - `"infinite"`: the board has no edges.
 * - `"sphere"`: the top is joined to the left, and the bottom to the right. The board is square.
 * - `"klein"`: opposite edges are joined, one pair with a twist.
 * - `"cross-surface"`: opposite edges are joined, both pairs with a twist.
 * - `"tube"`: the board is infinite along one axis, and wraps around along the other.
 * - `"corridor"`: the board is infinite along one axis, and has dead walls along its sides.
 */
export type Edges = (typeof EDGES)[number];

/**
 * The size and edges of a world. Along an infinite axis, the size is that of the visible window.
 */
export interface Board {
  readonly edges: Edges;
  readonly width: number;
  readonly height: number;
  /** The depth of the hidden margin, in cells. It is 0 unless the edges are `"margin"`. */
  readonly margin: number;
  /** The number of cells by which a torus or Klein bottle is shifted where its edges join. */
  readonly shift: number;
  /**
   * Whether the shift, the twist, or a tube's seam or walls are on the left and right edges, not
   * the top and bottom.
   */
  readonly sideways: boolean;
}

export const sameBoard = (a: Board, b: Board) =>
  (Object.keys(a) as (keyof Board)[]).every((key) => a[key] === b[key]);

export const isTube = (edges?: Edges) => edges === "tube" || edges === "corridor";

/** Returns whether a board is infinite horizontally, and whether it is infinite vertically. */
export function endlessAxes({ edges, sideways }: Partial<Board>): [across: boolean, down: boolean] {
  return isTube(edges) ? [!sideways, !!sideways] : [edges === "infinite", edges === "infinite"];
}

export const isBounded = (board: Partial<Board>) => !endlessAxes(board).includes(true);

/** Returns the area, extended or cut to the size of the board along each bounded axis. */
export function acrossBoard(board: Board, { x, y, width, height }: Rect): Rect {
  const [across, down] = endlessAxes(board);
  return { ...areaOf(board), ...(across && { x, width }), ...(down && { y, height }) };
}

const EVERYWHERE: Rect = { x: -(2 ** 54), y: -(2 ** 54), width: 2 ** 55, height: 2 ** 55 };

/** Returns the area in which a board can have visible cells. */
export const extentOf = (board: Board) => acrossBoard(board, EVERYWHERE);

/**
 * Returns the cell that a position outside the board refers to, or `undefined` if the edges are not
 * joined.
 */
export function cellBeyond(board: Board, x: number, y: number): Cell | undefined {
  const { edges, width, height, shift, sideways } = board;
  const [acrossX, acrossY] = [Math.floor(x / width), Math.floor(y / height)];
  const wrapped = (x: number, y: number): Cell => [wrap(x, width), wrap(y, height)];
  const flipX = () => wrapped(width - 1 - x - shift, y);
  const flipY = () => wrapped(x, height - 1 - y - shift);
  switch (edges) {
    case "torus":
      return sideways ? wrapped(x, y + acrossX * shift) : wrapped(x + acrossY * shift, y);
    case "tube":
      return sideways ? [wrap(x, width), y] : [x, wrap(y, height)];
    case "klein":
      if (sideways ? acrossX : acrossY) return sideways ? flipY() : flipX();
      return wrapped(x, y);
    case "cross-surface":
    case "sphere":
      if (acrossX && acrossY) return [x - acrossX, y - acrossY];
      if (edges === "sphere") return acrossX ? [y, wrap(-1 - x, width)] : [wrap(-1 - y, height), x];
      return acrossX ? flipY() : flipX();
  }
}

/** Returns the cell that Golly calls 0,0, which is the middle of each bounded axis. */
export function middleOfGrid(board: Board): Cell {
  const [across, down] = endlessAxes(board);
  return [across ? 0 : board.width >> 1, down ? 0 : board.height >> 1];
}
