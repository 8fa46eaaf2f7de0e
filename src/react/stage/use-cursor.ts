import { useState } from "react";
import { middleOf } from "../../core/rect.js";
import { middleOfSpot, ontoBoard, spotAt, type Spot } from "../../view/stage/spots.js";
import { paneShowing, paneUnder, toWorld } from "../../view/stage/viewport.js";
import type { Point } from "../../view/geometry.js";
import type { Pane, Scene } from "../../view/scene.js";

/** A spot, and the pane in which it is seen. */
export interface Target {
  readonly spot: Spot;
  readonly pane: Pane;
}

/** What lies under a point of the picture. */
export function targetAt({ geometry, panes }: Scene, point: Point): Target | undefined {
  const pane = paneUnder(panes, point);
  return pane && { pane, spot: spotAt(geometry, toWorld(pane, point)) };
}

/** The keyboard's cursor. Once it is out of sight, it comes back in the middle. */
function cursorIn({ geometry, panes }: Scene, left?: Spot): Target {
  const spot = left && ontoBoard(geometry, left);
  const pane = spot && paneShowing(panes, middleOfSpot(geometry, spot));
  if (pane) return { spot, pane };
  return { spot: ontoBoard(geometry, spotAt(geometry, middleOf(panes[0]!.view))), pane: panes[0]! };
}

/** Where the next edit would fall: under the pointer or at the cursor, whichever was used last. */
export function useCursor(scene: Scene) {
  const [spot, setSpot] = useState<Spot>();
  // A pointer is kept as a point of the picture, since the world can move beneath it.
  const [aim, setAim] = useState<Point | "keys">();
  const cursor = cursorIn(scene, spot);

  return {
    cursor,
    byKeyboard: aim === "keys",
    target: aim === "keys" ? cursor : aim && targetAt(scene, aim),
    setSpot,
    setAim,
  };
}

export const DIRECTIONS: Partial<Record<string, Point>> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};
