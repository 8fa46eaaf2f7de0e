import { useEffect, useMemo, useState } from "react";
import { middleOf, type Cell } from "../../core/rect.js";
import { pictureOf, type Point } from "../../view/geometry.js";
import {
  cellAt,
  centerOfPosition,
  ontoBoard,
  positionAt,
  positionOf,
  stepFrom,
} from "../../view/interaction/positions.js";
import type { GridPosition } from "../../view/interaction/positions.js";
import {
  moveToReveal,
  paneShowing,
  paneUnder,
  toPicture,
  toWorld,
} from "../../view/interaction/viewport.js";
import type { Pane, Scene } from "../../view/scene.js";
import { useLatest } from "../hooks/use-latest.js";
import type { GameView } from "../picture/use-scene.js";
import type { CellEvents } from "./cell-events.js";
import { useViewport, type ViewportOptions } from "./use-viewport.js";

/** A grid position, and the pane that shows it. */
export interface Target {
  readonly position: GridPosition;
  readonly pane: Pane;
}

/** Returns the grid position and the pane at a point of the picture. */
export function targetAt({ geometry, panes }: Scene, point: Point): Target | undefined {
  const pane = paneUnder(panes, point);
  return pane && { pane, position: positionAt(geometry, toWorld(pane, point)) };
}

/** Returns the keyboard cursor: its last position if that is in view, or else the view's center. */
function cursorIn({ geometry, panes }: Scene, left?: GridPosition): Target {
  const position = left && ontoBoard(geometry, left);
  const pane = position && paneShowing(panes, centerOfPosition(geometry, position));
  if (pane) return { position, pane };
  return {
    position: ontoBoard(geometry, positionAt(geometry, middleOf(panes[0]!.view))),
    pane: panes[0]!,
  };
}

/** How far one key press pans, as a fraction of the picture's size. */
const PAN_STEP = 1 / 5;

/** Returns the viewport, the cursor and the commands that move them, for boards and editors. */
export function useInteraction(
  automatic: Scene,
  game: GameView,
  options: ViewportOptions & Pick<CellEvents, "onCellPointerMove">,
) {
  const view = useViewport(automatic, game, options);
  const { scene } = view;
  const { geometry } = scene;
  const [cursorPosition, setPosition] = useState<GridPosition>();
  // The pointer is stored as a point of the picture and not as a cell, because the view can move
  // under it.
  const [activeInput, setActiveInput] = useState<Point | "keys">();
  const cursor = cursorIn(scene, cursorPosition);
  const target = activeInput === "keys" ? cursor : activeInput && targetAt(scene, activeInput);

  const [cellX, cellY] = (target && cellAt(geometry, target.position)) ?? [];
  const getOnCellPointerMove = useLatest(options.onCellPointerMove || undefined);
  useEffect(() => {
    if (cellX !== undefined) getOnCellPointerMove()?.([cellX, cellY!]);
  }, [cellX, cellY, getOnCellPointerMove]);

  const { origin, loaded, loop, undoStack } = game;
  const run = useMemo(
    () => ({ origin, loaded, loop, undoStack }),
    [origin, loaded, loop, undoStack],
  );

  return {
    run,
    view,
    scene,
    cursor,
    /**
     * Where the next edit applies: at the pointer or the keyboard cursor, whichever was used last.
     */
    target,
    byKeyboard: activeInput === "keys",
    setPosition,
    setActiveInput,

    showCursorAt(position: GridPosition) {
      setPosition(position);
      setActiveInput("keys");
    },
    /** Moves the cursor to a cell. If the cell is out of view, the view is centered on it. */
    bringCursorTo(cell: Cell) {
      const position = positionOf(geometry, cell);
      setPosition(position);
      const point = centerOfPosition(geometry, position);
      if (paneShowing(scene.panes, point)) return;
      const [pane, middle] = [cursor.pane, middleOf(cursor.pane.frame)];
      const [x, y] = toPicture(pane, point);
      const [toX, toY] = middleOf(pictureOf(geometry));
      view.move({ from: middle, to: [toX + middle[0] - x, toY + middle[1] - y], scale: 1 });
    },
    /**
     * Returns the cursor's position after one step. If that is out of view, the view follows, or
     * the cursor stays where it is if `movesView` is false.
     */
    stepCursor(direction: Point, movesView = true): GridPosition {
      const position = stepFrom(geometry, cursor.position, direction);
      const move = moveToReveal(cursor.pane, centerOfPosition(geometry, position));
      if (move && !movesView) return cursor.position;
      if (move) view.move(move);
      return position;
    },
    pan([right, down]: Point, animated?: boolean) {
      const { width, height } = geometry.home;
      const from = middleOf(cursor.pane.frame);
      const to: Point = [from[0] - right * width * PAN_STEP, from[1] - down * height * PAN_STEP];
      view.move({ from, to, scale: 1 }, animated);
    },
    /**
     * Zooms around the pointer or the cursor if either is on the board, or else around the center.
     */
    zoom(scale: number, animated?: boolean) {
      const at = target
        ? toPicture(target.pane, centerOfPosition(geometry, target.position))
        : middleOf(scene.panes[0]!.frame);
      // If there are several panes and no target, the first pane becomes the whole picture.
      view.move({ from: at, to: target ? at : middleOf(pictureOf(geometry)), scale }, animated);
    },
  };
}

export type Interaction = ReturnType<typeof useInteraction>;
