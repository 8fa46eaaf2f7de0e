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
  /**
   * What a drag does. `"toggle"` draws if it starts on a dead cell, and erases if it starts on a
   * live one. `"sprinkle"` scatters live cells around the pointer. Defaults to `"toggle"`.
   */
  mode?: "toggle" | "sprinkle";
  /**
   * How far from the pointer `mode="sprinkle"` scatters, in cells: a whole number from 0 to 64.
   * Defaults to 3.
   */
  radius?: number;
}

const MAX_RADIUS = 64;

/**
 * Lets users change a board's cells with the pointer or the keyboard. Use it as a child of
 * `LifeBoard`. If the board has a `life`, each stroke is one undo step.
 *
 * @example <LifeBoard width={40} height={24}><Brush mode="sprinkle" /></LifeBoard>
 */
export function Brush({ mode = "toggle", radius = 3 }: BrushProps): null {
  const { world, set, toPoint, toCell } = useBoard();
  const { error } = attempt(() => {
    checkChoice("Brush mode", mode, ["toggle", "sprinkle"]);
    checkInteger("Brush radius", radius, 0, MAX_RADIUS);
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
