import { useEffect, useState } from "react";
import type { GameState } from "../../game/game-state.js";
import type { Visibility } from "../hooks/use-root.js";

/** So many boards on screen, each at this speed or more, are too much SVG to paint in every frame. */
const CROWD = 32;
const BUSY_SPEED = 30;

/** For each such board, the way to tell it that it is one of a crowd. */
const busyBoards = new Set<() => void>();

/** Whether a board is one of a crowd. It stays so until it pauses or slows, so that scrolling does not change it back and forth. */
export function useCrowding(
  { running, speed }: Pick<GameState, "running" | "speed">,
  { seen, hidden }: Visibility,
): boolean {
  const isFast = running && speed >= BUSY_SPEED;
  const [crowded, setCrowded] = useState(false);
  if (crowded && !isFast) setCrowded(false);

  const isBusy = isFast && seen && !hidden;
  useEffect(() => {
    if (!isBusy) return;
    const tell = () => setCrowded(true);
    if (busyBoards.add(tell).size >= CROWD) busyBoards.forEach((each) => each());
    return () => void busyBoards.delete(tell);
  }, [isBusy]);
  return crowded;
}
