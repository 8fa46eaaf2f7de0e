import { useEffect, type Dispatch, type RefObject } from "react";
import { contains } from "../../core/rect.js";
import type { GameAction } from "../../game/game-state.js";
import type { Geometry } from "../../view/geometry.js";
import { createSprinkleStroke } from "../../view/interaction/brushes.js";
import { mappingOf } from "../../view/interaction/positions.js";

const RADIUS = 2.5;

/** Sows cells where the pointer goes. It only listens, and at the window, so the content above keeps its clicks and scrolling. */
export function usePointerSeeding(
  active: boolean,
  boxRef: RefObject<HTMLElement | null>,
  geometry: Geometry,
  cellSize: number,
  range: number,
  dispatch: Dispatch<GameAction>,
): void {
  useEffect(() => {
    if (!active) return;
    const { home } = geometry;
    const mapping = mappingOf(geometry);
    const newStroke = () =>
      createSprinkleStroke(mapping, RADIUS + range - 1, (cells, state) =>
        dispatch({ type: "set", cells, state }),
      );
    let sprinkle = newStroke();

    function sow({ type, clientX, clientY }: PointerEvent) {
      const box = boxRef.current!.getBoundingClientRect();
      if (!contains(box, clientX, clientY)) return;
      if (type === "pointerdown") sprinkle = newStroke();
      const cell = mapping.toCell([
        home.x + (clientX - box.x) / cellSize,
        home.y + (clientY - box.y) / cellSize,
      ]);
      if (cell) sprinkle([cell], true);
    }
    const types = ["pointerdown", "pointermove"] as const;
    types.forEach((type) => addEventListener(type, sow, { passive: true, capture: true }));
    return () => types.forEach((type) => removeEventListener(type, sow, true));
  }, [active, boxRef, geometry, cellSize, range, dispatch]);
}
