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

/** What lies beyond the board. Later releases may add more. */
export type Edges = (typeof EDGES)[number];

/** The space that a world lives in. Along an axis that has no end, the size is that of the window. */
export interface Board {
  readonly edges: Edges;
  readonly width: number;
  readonly height: number;
  /** The depth of the hidden band; 0 unless the edges are `margin`. */
  readonly margin: number;
  /** How far a torus or Klein bottle is shifted where its edges join. */
  readonly shift: number;
  /** Whether the shift, the twist, or a tube's seam or walls are on the left and right edges, not the top and bottom. */
  readonly sideways: boolean;
}

export const sameBoard = (a: Board, b: Board) =>
  (Object.keys(a) as (keyof Board)[]).every((key) => a[key] === b[key]);

export const isTube = (edges?: Edges) => edges === "tube" || edges === "corridor";

/** Whether a board has no end across, and whether it has none down. */
export function endlessAxes({ edges, sideways }: Partial<Board>): [across: boolean, down: boolean] {
  return isTube(edges) ? [!sideways, !!sideways] : [edges === "infinite", edges === "infinite"];
}

export const isBounded = (board: Partial<Board>) => !endlessAxes(board).includes(true);

/** An area, with the whole of the board in its place along each axis that ends. */
export function acrossBoard(board: Board, { x, y, width, height }: Rect): Rect {
  const [across, down] = endlessAxes(board);
  return { ...areaOf(board), ...(across && { x, width }), ...(down && { y, height }) };
}

const EVERYWHERE: Rect = { x: -(2 ** 54), y: -(2 ** 54), width: 2 ** 55, height: 2 ** 55 };

/** Where a board's cells can be seen. */
export const extentOf = (board: Board) => acrossBoard(board, EVERYWHERE);

/** The cell that a place outside the board stands for, if the edges are joined. */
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

/** The cell that Golly calls 0,0: the middle of each axis that ends. */
export function middleOfGrid(board: Board): Cell {
  const [across, down] = endlessAxes(board);
  return [across ? 0 : board.width >> 1, down ? 0 : board.height >> 1];
}
