import { createWorldWith, sourceOf } from "../../core/create/create-world-with.js";
import { FULL_ENGINE } from "../../core/create/full-engine.js";
import type { WorldOptions } from "../../core/create/world-options.js";
import { fail } from "../../core/errors.js";
import { mirrorCell, turnCell } from "../../core/patterns/orientation.js";
import { areaOf, boundsOf, contains, middleOf, type Cell } from "../../core/rect.js";
import { cellBeyond, type Board } from "../../core/rules/board.js";
import { CONWAY } from "../../core/rules/rule.js";
import { isWorld } from "../../core/world/world.js";
import type { Geometry } from "../geometry.js";

export type StampSource = NonNullable<WorldOptions["pattern"]>;

export interface Stamp {
  readonly name?: string;
  /** Counted from the cell by which it is held. */
  readonly cells: readonly Cell[];
}

/** A larger preview could not keep up with the pointer. */
const MOST_CELLS = 100_000;

/** A pattern's cells, without its rule and board, held by their middle. */
export function stampOf(source: StampSource): Stamp {
  const pattern = sourceOf(FULL_ENGINE, source);
  if (pattern.population > MOST_CELLS) {
    fail("too-large", "A stamp can have 100,000 live cells. Open this pattern as a file instead.");
  }
  const world = createWorldWith(FULL_ENGINE, { pattern, rule: CONWAY, edges: "infinite" });
  const bounds = world.bounds ?? fail("invalid-pattern", "The pattern has no live cells to stamp.");
  const [left, top] = middleOf(bounds).map(Math.floor) as [number, number];
  return {
    name: isWorld(pattern) ? undefined : pattern.name,
    cells: Array.from(world.cells(), ([x, y]) => [x - left, y - top]),
  };
}

type Lattice = Pick<Geometry, "hexagonal">;

/** Clockwise, by a quarter on squares and by a sixth on hexagons. */
export const turned = (stamp: Stamp, { hexagonal }: Lattice): Stamp => ({
  ...stamp,
  cells: stamp.cells.map((cell) => turnCell(cell, hexagonal)),
});

/** Left becomes right. */
export const mirrored = (stamp: Stamp, { hexagonal }: Lattice): Stamp => ({
  ...stamp,
  cells: stamp.cells.map((cell) => mirrorCell(cell, hexagonal)),
});

/** Where a stamp's cells would lie if the board had no rim. */
export const heldAt = ({ cells }: Stamp, [left, top]: Cell) =>
  cells.map(([x, y]): Cell => [left + x, top + y]);

/** The cells that a stamp sets. It wraps where that keeps its shape, and is never cropped. */
export function placeStamp(stamp: Stamp, at: Cell, board: Board, noun = "stamp"): Cell[] {
  const cells = heldAt(stamp, at);
  if (board.edges === "infinite") return cells;

  const { width, height } = boundsOf(cells);
  if (width > board.width || height > board.height) {
    fail(
      "does-not-fit",
      `The ${noun} is ${width} by ${height} cells, but the board is ${board.width} by ${board.height}. Enlarge the board, or use "infinite" edges.`,
    );
  }
  const area = areaOf(board);
  const wraps = board.edges === "torus" || board.edges === "klein";
  return cells.map((cell) => {
    if (contains(area, ...cell)) return cell;
    if (wraps) return cellBeyond(board, ...cell)!;
    fail("does-not-fit", "The stamp would cross the edge of the board. Move it further in.");
  });
}
