import { fail } from "../errors.js";
import type { Pattern } from "../patterns/pattern.js";
import { moveRuns, type Runs } from "../patterns/runs.js";
import { areaOf, encloses, grow, type Cell, type Rect, type Size } from "../rect.js";
import { endlessAxes, extentOf, middleOfGrid, type Board } from "../rules/board.js";

/** Returns the top left of a box that is centered on a board, rounded as Golly rounds it. */
export const centered = (box: Size, board: Size): Cell => [
  Math.floor(board.width / 2) - Math.floor(box.width / 2),
  Math.floor(board.height / 2) - Math.floor(box.height / 2),
];

/**
 * Returns the top left of a pattern's box, if its stated position applies. The position of a
 * pattern that is not anchored applies only on the plane and on the pattern's own grid.
 */
export function statedPlace(
  { position, anchored }: Pattern,
  own: Partial<Board>,
  board: Board,
): Cell | undefined {
  if (!position) return;
  if (anchored || board.edges === "infinite") return [position.x, position.y];
  const [across, down] = endlessAxes(board);
  const [ownAcross, ownDown] = endlessAxes(own);
  if (ownAcross !== across || ownDown !== down) return;
  if ((!across && own.width !== board.width) || (!down && own.height !== board.height)) return;
  const [x, y] = middleOfGrid(board);
  return [position.x + x, position.y + y];
}

/**
 * Throws if a file puts cells outside its own grid. Golly drops such cells, and moving them would
 * be a guess.
 */
export function checkOnOwnGrid(bounds: Rect | null, own: Partial<Board>, board: Board): void {
  if (!bounds || encloses(grow(extentOf(board), Math.max(own.margin ?? 0, board.margin)), bounds))
    return;
  fail(
    "does-not-fit",
    `The file's position puts cells outside its ${board.width} by ${board.height} grid, whose middle is 0,0. Correct or remove the position, or use "infinite" edges.`,
  );
}

/**
 * Leaves cells in place if they lie on the board or within `margin` cells of it, and otherwise
 * centers them. Throws if they are too large, or if they are anchored and would have to move.
 */
export function fitInto(
  board: Board,
  margin: number,
  runs: Runs,
  bounds: Rect | null,
  anchored?: boolean,
): Runs {
  const room = grow(extentOf(board), margin);
  if (!bounds || encloses(room, bounds)) return runs;
  const { width, height } = grow(areaOf(board), margin);
  if (anchored || bounds.width > room.width || bounds.height > room.height) {
    const at = anchored ? ` at ${bounds.x},${bounds.y}` : "";
    fail(
      "does-not-fit",
      `The pattern is ${bounds.width} by ${bounds.height} cells${at}, but the board is ${width} by ${height}. Enlarge the board, or use "infinite" edges.`,
    );
  }
  const [x, y] = centered(bounds, board);
  return moveRuns(runs, x - bounds.x, y - bounds.y);
}
