"use client";
import { createContext, useContext, useEffect, useRef } from "react";
import { fail } from "../../core/errors.js";
import type { Cell, Rect } from "../../core/rect.js";
import type { World } from "../../core/world/world.js";
import type { Point } from "../../view/geometry.js";
import type { Run } from "../../view/highlight/follower.js";
import type { Scene } from "../../view/scene.js";
import type { Corner } from "../corner.js";
import type { BoardTool, ToolRegistry } from "./tool-registry.js";

/**
 * What {@link useBoard} returns. A point is an `[x, y]` position in drawing units, in which a cell
 * is one unit wide. On a square grid, points and cells share their coordinates. On a hexagonal
 * grid, cell coordinates are slanted and points are not, so draw at points inside
 * `<g transform={upright}>`.
 */
export interface BoardContext {
  /** The world that the board shows. */
  readonly world: World;
  /** The rectangle of cells that is in view, in the form that `onViewChange` reports. */
  readonly view: Rect;
  /** The visible rectangle in drawing units, without any part that the `cover` prop crops. */
  readonly frame: Rect;
  /**
   * The length of one CSS pixel in drawing units. It is an estimate until the board has been
   * measured.
   */
  readonly pixel: number;
  /** Whether the cells are hexagons. */
  readonly hexagonal: boolean;
  /**
   * The SVG transform that removes the slant of a hexagonal grid. It is `undefined` on a square
   * grid.
   */
  readonly upright: string | undefined;
  /** Returns the point at the center of a cell. */
  toPoint(cell: Cell): Point;
  /** Returns the cell at a point, or `undefined` if the point is outside a bounded board. */
  toCell(point: Point): Cell | undefined;
  /**
   * Sets cells to a state, such as 0 for dead or 1 for alive. With `merge`, the edit joins the undo
   * step of the previous edit.
   */
  set(cells: Iterable<Cell>, state: number, options?: { merge?: boolean }): void;
  /** Zooms by a factor: 2 doubles the size of the cells, and 0.5 halves it. */
  zoom(factor: number): void;
  /**
   * Gives control of the view back to the `view` prop or the camera. It is `undefined` until the
   * view has been panned or zoomed.
   */
  readonly resetView: (() => void) | undefined;
}

/** Children are drawn once in each pane. Only the children of the first pane register their tools. */
export const PaneContext = /* @__PURE__ */ createContext<{
  board: BoardContext;
  scene: Scene;
  run: Run;
  pauseButton?: Corner | false;
  toolRegistry?: ToolRegistry;
} | null>(null);

/**
 * Gives a child of `LifeBoard` or `LifeEditor` the board's world and view, and functions that
 * convert between cells and drawing coordinates. Use it to write your own overlays and tools.
 *
 * @param tool Behavior to add to the board, such as a handler for drags.
 * @throws A `LifeError` if the component is not inside a `LifeBoard` or `LifeEditor`.
 * @example
 * function BoundingBox() {
 *   const { bounds } = useBoard().world;
 *   return bounds && <rect {...bounds} opacity={0.2} />;
 * }
 */
export function useBoard(tool?: BoardTool): BoardContext {
  const { board, toolRegistry } =
    useContext(PaneContext) ??
    fail(
      "invalid-option",
      "useBoard and components such as Highlight work only within a LifeBoard or LifeEditor. Render this component as a child of one.",
    );
  const owner = useRef(null);
  useEffect(() => toolRegistry?.put(owner, tool));
  useEffect(() => () => toolRegistry?.put(owner, undefined), [toolRegistry]);
  return board;
}
