import { wrap, type Cell } from "../rect.js";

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
] as const;

/** What lies beyond the board. Later releases may add more. */
export type Edges = (typeof EDGES)[number];

/** The space that a world lives in. On `infinite`, the size is that of the window. */
export interface Board {
  readonly edges: Edges;
  readonly width: number;
  readonly height: number;
  /** The depth of the hidden band; 0 unless the edges are `margin`. */
  readonly margin: number;
  /** How far a torus or Klein bottle is shifted where its edges join. */
  readonly shift: number;
  /** Whether the shift or twist is on the left and right edges, not the top and bottom. */
  readonly sideways: boolean;
}

export const sameBoard = (a: Board, b: Board) =>
  (Object.keys(a) as (keyof Board)[]).every((key) => a[key] === b[key]);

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
