import { cellBeyond, type Board } from "../rules/board.js";
import type { Boundary } from "../storage/boundary.js";

/** The boundary of edges that only fill the halo: walls, and sides that are joined. */
export const plainBoundary = (board: Board): Boundary => ({
  beyond: (x, y) => cellBeyond(board, x, y) ?? Number(board.edges === "alive"),
});
