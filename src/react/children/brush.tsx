"use client";
import { useRef } from "react";
import { attempt } from "../../core/attempt.js";
import { checkChoice, checkInteger } from "../../core/checks.js";
import type { Cell } from "../../core/rect.js";
import { createSprinkleStroke, createToggleStroke } from "../../view/interaction/brushes.js";
import type { OnStroke } from "../../view/interaction/stroke.js";
import { useBoard } from "../interaction/use-board.js";

/** The props of {@link Brush}. */
export interface BrushProps {
  /** `"toggle"`, the default, draws from a dead cell and erases from a live one. `"sprinkle"` scatters live cells. */
  mode?: "toggle" | "sprinkle";
  /** How many cells from the pointer a sprinkle reaches. The default is 3. */
  radius?: number;
}

const MAX_RADIUS = 64;

/**
 * Lets people change a board's cells by pointer or keyboard. With `life`, each stroke is one step to undo.
 *
 * @example <LifeBoard width={40} height={24}><Brush mode="sprinkle" /></LifeBoard>
 */
export function Brush({ mode = "toggle", radius = 3 }: BrushProps): null {
  const { world, set, toPoint, toCell } = useBoard();
  const { error } = attempt(() => {
    checkChoice("A Brush's mode", mode, ["toggle", "sprinkle"]);
    checkInteger("A Brush's radius", radius, 0, MAX_RADIUS);
  });

  const strokeRef = useRef<OnStroke>(undefined);
  function onStroke(cells: Cell[], continued: boolean) {
    if (!continued)
      strokeRef.current =
        mode === "toggle"
          ? createToggleStroke(world, set)
          : createSprinkleStroke({ toPoint, toCell }, radius, set);
    strokeRef.current?.(cells, continued);
  }
  useBoard(error ? { error } : { onStroke });
  return null;
}
