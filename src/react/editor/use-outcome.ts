import { useEffect, useState } from "react";
import { LifeError } from "../../core/errors.js";
import type { Cell } from "../../core/rect.js";
import type { World } from "../../core/world/world.js";
import type { Life } from "../life.js";

/** A cell as it was when the cursor came to it. */
export interface Reading {
  cell: Cell;
  /** The world of the render that followed, so with any edit that was made there. */
  world?: World;
  /** What else to say, such as which object of how many this is. */
  note?: string;
}

/** What came of the editor's last command: something to say, a cell to describe, or why it was refused. */
export type Outcome = string | Reading | LifeError;

interface Kept {
  outcome: Outcome;
  /** The game's error before the command. */
  error: LifeError | null;
  /** The game after the command, as the next render showed it. */
  game?: Pick<Life, "origin" | "running">;
}

/** The milliseconds for which a status such as "Glider stamped." stays. */
const STATUS_MS = 5000;

/** Keeps the last outcome for as long as it is true. */
export function useOutcome({
  world,
  origin,
  running,
  error,
}: Life): [Outcome, (outcome: Outcome) => void] {
  const [last, setLast] = useState<Kept>({ outcome: "", error });
  const { outcome, game } = last;

  if (outcome && (typeof outcome === "string" || outcome instanceof LifeError)) {
    // A new error of the game's means that the command failed, or that there is a newer one to show.
    const outdated =
      (error && error !== last.error) ||
      (game && (game.origin !== origin || game.running !== running));
    if (outdated) setLast({ outcome: "", error });
    else if (!game) setLast({ ...last, game: { origin, running } });
  }

  if (typeof outcome === "object" && "cell" in outcome && !outcome.world)
    setLast({ ...last, outcome: { ...outcome, world } });

  useEffect(() => {
    if (!last.outcome || typeof last.outcome !== "string") return;
    const timer = setTimeout(() => setLast({ ...last, outcome: "" }), STATUS_MS);
    return () => clearTimeout(timer);
  }, [last]);

  return [outcome, (outcome) => setLast({ outcome, error })];
}
