import { wrap, type Cell } from "../rect.js";
import type { Board } from "../rules/board.js";
import type { Boundary } from "../storage/grid/boundary.js";

/** The cell that a place just outside the board stands for, if the edges are joined. */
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
      if (edges === "sphere") return [y - acrossY, x - acrossX];
      return acrossX ? flipY() : flipX();
  }
}

/** The boundary of edges that only fill the halo: walls, and sides that are joined. */
export const plainBoundary = (board: Board): Boundary => ({
  beyond: (x, y) => cellBeyond(board, x, y) ?? Number(board.edges === "alive"),
});
