// Pointer and keyboard input for a board, as enabled by its cell event props and its children's
// tools.
import { useRef } from "react";
import type { HTMLAttributes, MouseEvent, PointerEvent, RefObject } from "react";
import { attempt } from "../../core/attempt.js";
import type { LifeError } from "../../core/errors.js";
import type { Cell } from "../../core/rect.js";
import type { World } from "../../core/world/world.js";
import type { Point } from "../../view/geometry.js";
import type { Drag } from "../../view/interaction/gestures.js";
import { cellAt, type GridPosition } from "../../view/interaction/positions.js";
import { startStroke, type OnStroke } from "../../view/interaction/stroke.js";
import { useDerivedState } from "../hooks/use-derived-state.js";
import type { CellEvents } from "./cell-events.js";
import { findCommand, runCommand } from "./keys.js";
import { useTools, type ToolRegistry } from "./tool-registry.js";
import { targetAt, type Interaction } from "./use-interaction.js";
import { locate, TAP_TOLERANCE_PX, usePointers, withViewLocked } from "./use-pointers.js";
import type { Press } from "./use-pointers.js";

interface InputOptions extends CellEvents {
  toolRegistry: ToolRegistry;
  hasFocus: boolean;
  onError(error: LifeError | undefined): void;
}

export function useBoardInput(
  interaction: Interaction,
  surfaceRef: RefObject<HTMLElement | null>,
  options: InputOptions,
) {
  const { toolRegistry, hasFocus, onCellClick, onCellPointerMove, onError } = options;
  const { scene, view, cursor } = interaction;
  const strokes = useTools(toolRegistry, (tools) => tools.some((tool) => tool.onStroke));
  const movesView = useTools(toolRegistry, (tools) => tools.some((tool) => tool.movesView));
  const hasCursor = strokes || !!onCellClick || !!onCellPointerMove;
  // The world in which the cursor's cell is described during playback. A key press sets it to null,
  // so that the next render stores the world that includes the key's edit.
  const [cursorWorld, setCursorWorld] = useDerivedState<World | null>(
    scene.world,
    (world) => world ?? scene.world,
  );

  const onStroke: OnStroke = (cells, continued) =>
    toolRegistry.list().forEach((tool) => tool.onStroke?.(cells, continued));

  function startDrag(press: Press): Drag | undefined {
    if (!strokes) return;
    const { value: drag, error } = attempt(() => startStroke({ ...press, scene, onStroke }));
    onError(error);
    return drag && withViewLocked(view, drag);
  }
  const pointers = usePointers(interaction, surfaceRef, {
    startDrag,
    movesView,
    takesTouch: hasFocus,
  });

  function cellOf(event: MouseEvent<HTMLElement>): Cell | undefined {
    const target = targetAt(scene, locate(scene, event.currentTarget, event));
    return target && cellAt(scene.geometry, target.position);
  }
  function showCursor(position: GridPosition): Cell {
    const cell = cellAt(scene.geometry, position)!;
    interaction.showCursorAt(position);
    setCursorWorld(null);
    return cell;
  }
  function pressAtCursor() {
    const cell = showCursor(cursor.position);
    if (strokes) view.lock();
    onStroke([cell], false);
    if (onCellClick) onCellClick(cell);
  }

  const keyActions = {
    ...(movesView && {
      pan: (direction: Point) => interaction.pan(direction, true),
      zoom: (steps: number) => interaction.zoom(2 ** steps, true),
      resetView: view.reset,
    }),
    ...(hasCursor && {
      moveCursor: (direction: Point) => showCursor(interaction.stepCursor(direction, movesView)),
      press: pressAtCursor,
    }),
  };

  /** Where the last press began, unless it has become a drag. */
  const pressRef = useRef<{ x: number; y: number } | "dragged">(undefined);
  function noteDrag({ clientX, clientY }: PointerEvent) {
    const press = pressRef.current;
    if (
      typeof press === "object" &&
      Math.hypot(clientX - press.x, clientY - press.y) > TAP_TOLERANCE_PX
    )
      pressRef.current = "dragged";
  }

  /** Counts the touch drags that have scrolled the page since the board last had the focus. */
  const [ignoredDrags, setIgnoredDrags] = useDerivedState(0, (count) => (hasFocus ? 0 : count));

  const handlers: HTMLAttributes<HTMLElement> = {
    ...pointers,
    onPointerDown(event) {
      pressRef.current = { x: event.clientX, y: event.clientY };
      pointers.onPointerDown(event);
    },
    onPointerMove(event) {
      if (event.buttons) noteDrag(event);
      pointers.onPointerMove(event);
    },
    onPointerCancel(event) {
      if (event.pointerType === "touch" && (strokes || movesView)) setIgnoredDrags((n) => n + 1);
      pointers.onPointerCancel(event);
    },
    onClickCapture(event) {
      // The click that ends a drag must not reach children or the board's `onClick` prop.
      if (pressRef.current === "dragged") event.stopPropagation();
      pressRef.current = undefined;
    },
    onClick(event) {
      const cell = cellOf(event);
      if (cell && onCellClick) onCellClick(cell);
    },
    onDoubleClick(event) {
      if (!movesView || strokes) return;
      const at = locate(scene, event.currentTarget, event);
      if (at.every(Number.isFinite))
        view.move({ from: at, to: at, scale: event.shiftKey ? 1 / 2 : 2 }, true);
    },
    onKeyDown(event) {
      if (event.target === event.currentTarget) runCommand(event, findCommand(event, keyActions));
    },
    onFocus: ({ currentTarget }) =>
      hasCursor && currentTarget.matches(":focus-visible") && showCursor(cursor.position),
  };
  return { handlers, strokes, movesView, hasCursor, cursorWorld: cursorWorld!, ignoredDrags };
}
