// What pointer and keys do on a board. Its cell events and its children's tools decide.
import { useRef, useState } from "react";
import type { HTMLAttributes, KeyboardEvent, MouseEvent, PointerEvent, RefObject } from "react";
import { attempt } from "../../core/attempt.js";
import type { LifeError } from "../../core/errors.js";
import type { Cell } from "../../core/rect.js";
import type { World } from "../../core/world/world.js";
import type { Drag } from "../../view/interaction/gestures.js";
import { cellAt } from "../../view/interaction/positions.js";
import { startStroke, type OnStroke } from "../../view/interaction/stroke.js";
import { useTools, type ToolRegistry } from "./tool-registry.js";
import { useCellReport } from "./use-cell-report.js";
import { DIRECTIONS, targetAt } from "./use-cursor.js";
import type { Interaction } from "./use-interaction.js";
import { locate, TAP_TOLERANCE_PX, usePointers, withViewLocked } from "./use-pointers.js";
import type { Press } from "./use-pointers.js";

/** How an app hears of cells. With either, the board can take the focus and has a cursor. */
export interface CellEvents {
  /** Called with `[x, y]` for a click or tap, and for Space or Enter at the cursor. */
  onCellClick?: (cell: Cell) => void;
  /** Called with `[x, y]` when the pointer or the keyboard's cursor comes to another cell. */
  onCellPointerMove?: (cell: Cell) => void;
}

interface InputOptions extends CellEvents {
  toolRegistry: ToolRegistry;
  hasFocus: boolean;
  onRefusal(error: LifeError | undefined): void;
}

const ZOOM_KEYS: Partial<Record<string, number>> = { "+": 2, "=": 2, "-": 1 / 2, _: 1 / 2 };
export function useBoardInput(
  interaction: Interaction,
  surfaceRef: RefObject<HTMLElement | null>,
  options: InputOptions,
) {
  const { toolRegistry, hasFocus, onCellClick, onCellPointerMove, onRefusal } = options;
  const { scene, view, cursor } = interaction;
  const strokes = useTools(toolRegistry, (tools) => tools.some((tool) => tool.onStroke));
  const movesView = useTools(toolRegistry, (tools) => tools.some((tool) => tool.movesView));
  const hasCursor = strokes || !!onCellClick || !!onCellPointerMove;
  // It is read in the render that follows a key, so it has that key's edit.
  const [cursorWorld, setCursorWorld] = useState<World | null>(scene.world);
  if (!cursorWorld) setCursorWorld(scene.world);

  const onStroke: OnStroke = (cells, continued) =>
    toolRegistry.list().forEach((tool) => tool.onStroke?.(cells, continued));

  function startDrag(press: Press): Drag | undefined {
    if (!strokes) return;
    const { value: drag, error } = attempt(() => startStroke({ ...press, scene, onStroke }));
    onRefusal(error);
    return drag && withViewLocked(view, drag);
  }
  const pointers = usePointers(interaction, surfaceRef, {
    startDrag,
    movesView,
    takesTouch: hasFocus,
  });

  useCellReport(interaction, onCellPointerMove);

  function cellOf(event: MouseEvent): Cell | undefined {
    const target = targetAt(scene, locate(scene, event.currentTarget, event));
    return target && cellAt(scene.geometry, target.position);
  }
  function showCursor(position = cursor.position): Cell {
    const cell = cellAt(scene.geometry, position)!;
    interaction.setPosition(position);
    interaction.setAim("keys");
    setCursorWorld(null);
    return cell;
  }
  function pressAtCursor() {
    const cell = showCursor();
    if (strokes) view.hold();
    onStroke([cell], false);
    onCellClick?.(cell);
  }

  function commandFor({ key, shiftKey, repeat }: KeyboardEvent): (() => unknown) | undefined {
    const [direction, factor] = [DIRECTIONS[key], ZOOM_KEYS[key]];
    if (movesView) {
      if (direction && (shiftKey || !hasCursor)) return () => interaction.pan(direction, true);
      if (factor) return () => interaction.zoom(factor, true);
      if (key === "0") return view.reset;
    }
    if (!hasCursor) return;
    if (direction) return () => showCursor(interaction.stepCursor(direction, movesView));
    // A held key would make the cell flicker, but must not scroll the page either.
    if (key === " " || key === "Enter") return () => repeat || pressAtCursor();
  }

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
    onClickCapture(event) {
      // The end of a drag is no click, not even for a child or the board's own `onClick`.
      if (pressRef.current === "dragged") event.stopPropagation();
      pressRef.current = undefined;
    },
    onClick(event) {
      const cell = cellOf(event);
      if (cell) onCellClick?.(cell);
    },
    onDoubleClick(event) {
      if (!movesView || strokes) return;
      const at = locate(scene, event.currentTarget, event);
      if (at.every(Number.isFinite))
        view.move({ from: at, to: at, scale: event.shiftKey ? 1 / 2 : 2 }, true);
    },
    onKeyDown(event) {
      const { target, currentTarget, ctrlKey, metaKey, altKey } = event;
      const run = target === currentTarget && !(ctrlKey || metaKey || altKey) && commandFor(event);
      if (!run) return;
      event.preventDefault();
      event.stopPropagation();
      run();
    },
    onFocus: ({ currentTarget }) =>
      hasCursor && currentTarget.matches(":focus-visible") && showCursor(),
    onBlur: () => interaction.byKeyboard && interaction.setAim(undefined),
  };
  return { handlers, strokes, movesView, hasCursor, cursorWorld: cursorWorld ?? scene.world };
}
