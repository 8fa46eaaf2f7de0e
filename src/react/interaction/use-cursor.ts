import { useState } from "react";
import { middleOf } from "../../core/rect.js";
import type { Point } from "../../view/geometry.js";
import { centerOfPosition, ontoBoard, positionAt } from "../../view/interaction/positions.js";
import type { GridPosition } from "../../view/interaction/positions.js";
import { paneShowing, paneUnder, toWorld } from "../../view/interaction/viewport.js";
import type { Pane, Scene } from "../../view/scene.js";

/** A spot, and the pane in which it is seen. */
export interface Target {
  readonly position: GridPosition;
  readonly pane: Pane;
}

/** What lies under a point of the picture. */
export function targetAt({ geometry, panes }: Scene, point: Point): Target | undefined {
  const pane = paneUnder(panes, point);
  return pane && { pane, position: positionAt(geometry, toWorld(pane, point)) };
}

/** The keyboard's cursor. Once it is out of sight, it comes back in the middle. */
function cursorIn({ geometry, panes }: Scene, left?: GridPosition): Target {
  const position = left && ontoBoard(geometry, left);
  const pane = position && paneShowing(panes, centerOfPosition(geometry, position));
  if (pane) return { position, pane };
  return {
    position: ontoBoard(geometry, positionAt(geometry, middleOf(panes[0]!.view))),
    pane: panes[0]!,
  };
}

/** Where the next edit would fall: under the pointer or at the cursor, whichever was used last. */
export function useCursor(scene: Scene) {
  const [position, setPosition] = useState<GridPosition>();
  // A pointer is kept as a point of the picture, since the world can move beneath it.
  const [aim, setAim] = useState<Point | "keys">();
  const cursor = cursorIn(scene, position);

  return {
    cursor,
    byKeyboard: aim === "keys",
    target: aim === "keys" ? cursor : aim && targetAt(scene, aim),
    setPosition,
    setAim,
  };
}

export const DIRECTIONS: Partial<Record<string, Point>> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};
