import { fail } from "../../core/errors.js";
import { contains, grow, type Cell } from "../../core/rect.js";
import type { Point } from "../geometry.js";
import type { Pane, Scene } from "../scene.js";
import type { Drag } from "./gestures.js";
import { cellAt, centerOfPosition, lineBetween, positionAt } from "./positions.js";
import type { GridPosition } from "./positions.js";
import { toWorld } from "./viewport.js";

/**
 * The widest view that allows drawing, in cells. It fits the largest board. In a wider view, a
 * small pointer movement could draw millions of cells.
 */
const MAX_VIEW = 2 ** 15;

/**
 * Receives the cells that a stroke has just crossed. `continued` is false in the stroke's first
 * call.
 */
export type OnStroke = (cells: Cell[], continued: boolean) => void;

interface StrokeOptions {
  scene: Scene;
  pane: Pane;
  /** The starting point, in picture coordinates. */
  from: Point;
  /** How far the pointer may move before drawing starts. This allows a touch to become a pinch. */
  tolerance: number;
  onStroke: OnStroke;
}

/** Starts a stroke that reports every cell on the pointer's path, without gaps at any speed. */
export function startStroke({ scene, pane, from, tolerance, onStroke }: StrokeOptions): Drag {
  const { geometry } = scene;
  if (Math.max(pane.view.width, pane.view.height) > MAX_VIEW) {
    fail("too-large", "The cells are too small to draw on at this zoom. Zoom in first.");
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
