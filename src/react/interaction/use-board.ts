"use client";
import { createContext, useContext, useEffect, useRef } from "react";
import { fail } from "../../core/errors.js";
import type { Cell, Rect } from "../../core/rect.js";
import type { World } from "../../core/world/world.js";
import type { Point } from "../../view/geometry.js";
import type { Scene } from "../../view/scene.js";
import type { BoardTool, ToolRegistry } from "./tool-registry.js";

/**
 * What {@link useBoard} gives. Points are in units of a cell's width. On squares they are cell
 * coordinates; on hexagons they are not slanted, and are drawn within `<g transform={upright}>`.
 */
export interface BoardContext {
  readonly world: World;
  /** The cells in view, as `onViewChange` gives them. */
  readonly view: Rect;
  /** The same in points, less what `cover` crops. */
  readonly frame: Rect;
  /** The length of a CSS pixel, in points. It is a guess until the board has been laid out. */
  readonly pixel: number;
  readonly hexagonal: boolean;
  /** The transform that undoes the slant of hexagons. Squares need none. */
  readonly upright: string | undefined;
  /** The middle of a cell. */
  toPoint(cell: Cell): Point;
  /** The cell at a point. There is none beyond a bounded board. */
  toCell(point: Point): Cell | undefined;
  /** Puts cells in a state, as `life.set` does. */
  set(cells: Iterable<Cell>, state: number, options?: { merge?: boolean }): void;
  /** Enlarges the picture by a factor. */
  zoom(factor: number): void;
  /** Returns to `view` or the camera. It is undefined until a person has moved the view. */
  readonly resetView: (() => void) | undefined;
}

/** Children are drawn once in each pane. Only the children of the first pane register their tools. */
export const PaneContext = /* @__PURE__ */ createContext<{
  board: BoardContext;
  scene: Scene;
  toolRegistry?: ToolRegistry;
} | null>(null);

/**
 * For a child of `LifeBoard` or `LifeEditor`: the world, the view, and the way between cells and
 * points. With a `tool`, the child also answers to pointer and keys.
 *
 * @example
 * const { bounds } = useBoard().world;
 * return bounds && <rect {...bounds} opacity={0.2} />;
 */
export function useBoard(tool?: BoardTool): BoardContext {
  const { board, toolRegistry } =
    useContext(PaneContext) ??
    fail(
      "invalid-option",
      "useBoard, and components such as Highlight, work only within a LifeBoard or LifeEditor.",
    );
  const owner = useRef(null);
  useEffect(() => toolRegistry?.put(owner, tool));
  useEffect(() => () => toolRegistry?.put(owner, undefined), [toolRegistry]);
  return board;
}
