import { useEffect, type Dispatch, type RefObject } from "react";
import { contains } from "../../core/rect.js";
import type { GameAction } from "../../game/game-state.js";
import { listenOnPage } from "../../view/dom/listen-on-page.js";
import { locatePointer } from "../../view/dom/locate-pointer.js";
import type { Geometry } from "../../view/geometry.js";
import { createSprinkleStroke } from "../../view/interaction/brushes.js";
import { mappingOf } from "../../view/interaction/positions.js";
import { mapPoint } from "../../view/interaction/viewport.js";

const RADIUS_CELLS = 2.5;

/**
 * Adds live cells under the pointer. The listener is passive and on the window, so the content in
 * front of the background can still be clicked and scrolled.
 */
export function usePointerSeeding(
  active: boolean,
  rootRef: RefObject<HTMLElement | null>,
  geometry: Geometry,
  range: number,
  dispatch: Dispatch<GameAction>,
): void {
  useEffect(() => {
    if (!active || !rootRef.current) return;
    const mapping = mappingOf(geometry);
    const newStroke = () =>
      createSprinkleStroke(mapping, RADIUS_CELLS + range - 1, (cells, state) =>
        dispatch({ type: "set", cells, state }),
      );
    let sprinkle = newStroke();

    function addCells(event: PointerEvent) {
      // The ref is null while Suspense hides the background.
      const root = rootRef.current;
      if (!root) return;
      const inRoot = locatePointer(root, event);
      if (!contains(inRoot.box, ...inRoot.point)) return;
      if (event.type === "pointerdown") sprinkle = newStroke();
      const { box, point } = locatePointer(root.firstElementChild as HTMLElement, event);
      const cell = mapping.toCell(mapPoint(box, geometry.home, point));
      if (cell) sprinkle([cell], true);
    }
    return listenOnPage(rootRef.current, ["pointerdown", "pointermove"], addCells, {
      passive: true,
      capture: true,
    });
  }, [active, rootRef, geometry, range, dispatch]);
}
