import { cellBeyond, type Board } from "../rules/board.js";
import type { Boundary } from "../storage/boundary.js";

/** Returns the boundary for edges that only fill the halo: fixed walls and joined sides. */
export const plainBoundary = (board: Board): Boundary => ({
  beyond: (x, y) => cellBeyond(board, x, y) ?? Number(board.edges === "alive"),
});
