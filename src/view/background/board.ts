// The torus that a background plays on.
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

/** Returns a torus of a size, with those of the cells that fit on it. */
export function storeOnTorus(engine: Engine, setup: Setup, size: Size, runs: Runs): BaseWorld {
  return engine.store({ ...setup, board: createTorus(size) }, (visit) =>
    runs((x, y, length, state) => {
      const [left, right] = [Math.max(0, x), Math.min(size.width, x + length)];
      if (y >= 0 && y < size.height && left < right) visit(left, y, right - left, state);
    }),
  );
}

/** Returns the smallest board that covers a box. Rows of hexagons have ragged ends, which need one cell more. */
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
