// Creates the board of a background, which is a torus: its edges wrap around.
import { MAX_SIDE } from "../../core/checks.js";
import type { Engine } from "../../core/create/engine.js";
import { fail } from "../../core/errors.js";
import type { Runs } from "../../core/patterns/runs.js";
import { clamp, type Size } from "../../core/rect.js";
import type { Board } from "../../core/rules/board.js";
import { BaseWorld, type Setup } from "../../core/world/base-world.js";
import { geometryOf, latticeOf } from "../geometry.js";

const MAX_CELLS = 4096 ** 2;

export const createTorus = ({ width, height }: Size): Board => ({
  edges: "torus",
  width,
  height,
  margin: 0,
  shift: 0,
  sideways: false,
});

export const getGeometry = (size: Size, { rule }: Setup) =>
  geometryOf(createTorus(size), rule.neighborhood);

/** Returns a world on a torus of the given size. Cells outside the torus are dropped. */
export function storeOnTorus(engine: Engine, setup: Setup, size: Size, runs: Runs): BaseWorld {
  return engine.store({ ...setup, board: createTorus(size) }, (visit) =>
    runs((x, y, length, state) => {
      const [left, right] = [Math.max(0, x), Math.min(size.width, x + length)];
      if (y >= 0 && y < size.height && left < right) visit(left, y, right - left, state);
    }),
  );
}

/**
 * Returns the size of the smallest board that covers a box. A hexagonal board needs one extra row
 * and column, because its edges are jagged.
 */
export function getBoardSize(box: Size, cellSize: number, { rule }: Setup): Size {
  const hexagonal = rule.neighborhood === "hexagonal";
  const countCells = (pixels: number) =>
    clamp(Math.ceil(pixels / cellSize) + +hexagonal, rule.range > 1 ? 2 * rule.range : 0, MAX_SIDE);
  const [width, height] = [
    countCells(box.width),
    countCells(box.height / latticeOf(hexagonal).rowHeight),
  ];
  if (width * height > MAX_CELLS) {
    fail(
      "too-large",
      `cellSize ${cellSize} gives too many cells for a box of ${Math.round(box.width)} by ${Math.round(box.height)} pixels. Use a larger cellSize.`,
    );
  }
  return { width, height };
}
