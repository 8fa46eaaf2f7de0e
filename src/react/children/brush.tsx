"use client";
import { useRef } from "react";
import { attempt } from "../../core/attempt.js";
import { checkChoice, checkInteger } from "../../core/checks.js";
import type { Cell } from "../../core/rect.js";
import { sprinkling, toggling } from "../../view/stage/brushes.js";
import type { OnStroke } from "../../view/stage/stroke.js";
import { useBoard } from "../stage/use-board.js";

/** The props of {@link Brush}. */
export interface BrushProps {
  /** `"toggle"`, the default, draws from a dead cell and erases from a live one. `"sprinkle"` scatters live cells. */
  mode?: "toggle" | "sprinkle";
  /** How many cells from the pointer a sprinkle reaches. The default is 3. */
  radius?: number;
}

const LARGEST_RADIUS = 64;

/**
 * Lets people change a board's cells by pointer or keyboard. With `life`, each stroke is one step to undo.
 *
 * @example <LifeBoard width={40} height={24}><Brush mode="sprinkle" /></LifeBoard>
 */
export function Brush({ mode = "toggle", radius = 3 }: BrushProps): null {
  const { world, set, toPoint, toCell } = useBoard();
  const { error } = attempt(() => {
    checkChoice("A Brush's mode", mode, ["toggle", "sprinkle"]);
    checkInteger("A Brush's radius", radius, 0, LARGEST_RADIUS);
  });

  const strokeRef = useRef<OnStroke>(undefined);
  function onStroke(cells: Cell[], continued: boolean) {
    if (!continued)
      strokeRef.current =
        mode === "toggle" ? toggling(world, set) : sprinkling({ toPoint, toCell }, radius, set);
    strokeRef.current?.(cells, continued);
  }
  useBoard(error ? { error } : { onStroke });
  return null;
}
