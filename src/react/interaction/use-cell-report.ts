import { useEffect } from "react";
import type { Cell } from "../../core/rect.js";
import { cellAt } from "../../view/interaction/positions.js";
import { useLatest } from "../hooks/use-latest.js";
import type { Interaction } from "./use-interaction.js";

/** Calls back when the pointer or the cursor is on another cell, also because the view has moved beneath it. */
export function useCellReport(
  { scene, target }: Interaction,
  onCell: ((cell: Cell) => void) | undefined,
): void {
  const [x, y] = (target && cellAt(scene.geometry, target.position)) ?? [];
  const callback = useLatest(onCell);
  useEffect(() => {
    if (x !== undefined) callback.current?.([x, y!]);
  }, [x, y, callback]);
}
