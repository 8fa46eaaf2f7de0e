import { fail } from "../../core/errors.js";
import { contains, grow, type Cell } from "../../core/rect.js";
import type { Point } from "../geometry.js";
import type { Pane, Scene } from "../scene.js";
import type { Drag } from "./gestures.js";
import { cellAt, centerOfPosition, lineBetween, positionAt } from "./positions.js";
import type { GridPosition } from "./positions.js";
import { toWorld } from "./viewport.js";

/** From further away than the largest board needs, one twitch would draw millions of cells. */
const MAX_VIEW = 2 ** 15;

/** Hears of the cells that a stroke has newly crossed, and whether it crossed any before. */
export type OnStroke = (cells: Cell[], continued: boolean) => void;

interface StrokeOptions {
  scene: Scene;
  pane: Pane;
  /** Where it starts in the picture. */
  from: Point;
  /** How far the pointer may stray before anything is drawn. A finger may yet turn into a pinch. */
  tolerance: number;
  onStroke: OnStroke;
}

/** Follows a pointer from cell to cell, and leaves no gaps however fast it moves. */
export function startStroke({ scene, pane, from, tolerance, onStroke }: StrokeOptions): Drag {
  const { geometry } = scene;
  if (Math.max(pane.view.width, pane.view.height) > MAX_VIEW) {
    fail("too-large", "The cells are too small to draw on from here. Zoom in first.");
  }
  const inSight = grow(pane.view, 0.5);
  let last = positionAt(geometry, toWorld(pane, from));
  let [begun, continued] = [false, false];

  function paint(positions: GridPosition[]) {
    const cells = (begun ? positions : [last, ...positions])
      .filter((position) => contains(inSight, ...centerOfPosition(geometry, position)))
      .map((position) => cellAt(geometry, position))
      .filter((cell) => cell !== undefined);
    begun = true;
    if (!cells.length) return;
    onStroke(cells, continued);
    continued = true;
  }

  if (!tolerance) paint([]);
  return {
    move(to) {
      if (!begun && Math.hypot(to[0] - from[0], to[1] - from[1]) < tolerance) return;
      const next = positionAt(geometry, toWorld(pane, to));
      paint(lineBetween(geometry, last, next));
      last = next;
    },
    end(completed) {
      if (completed) paint([]);
    },
  };
}
