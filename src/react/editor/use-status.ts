import { useEffect } from "react";
import type { LifeError } from "../../core/errors.js";
import type { Cell } from "../../core/rect.js";
import type { World } from "../../core/world/world.js";
import { useDerivedState } from "../hooks/use-derived-state.js";
import type { Life } from "../use-life.js";

/** A cell as it was when the cursor came to it. */
export interface CellReading {
  cell: Cell;
  /** The world of the render that followed, so with any edit that was made there. */
  world?: World;
  /** What else to say, such as which object of how many this is. */
  note?: string;
}

/** A message with warnings. It stays until the next command, so that there is time to read it. */
export interface Warning {
  warning: string;
}

/** The result of the editor's last command: a message, a warning, a cell to describe, or an error. */
export type Status = string | Warning | CellReading | LifeError;

interface StatusState {
  status: Status;
  /** The game's error before the command. */
  error: LifeError | null;
  /** The game after the command, as the next render showed it. */
  game?: Pick<Life, "origin" | "running">;
}

/** How long a message such as "Glider stamped." stays. */
const STATUS_MS = 5000;

export const isCellReading = (status: Status) => typeof status === "object" && "cell" in status;
export const isWarning = (status: Status) => typeof status === "object" && "warning" in status;

function updateStatus(last: StatusState, { world, origin, running, error }: Life): StatusState {
  const { status, game } = last;
  if (!status) return last;
  if (isCellReading(status)) return status.world ? last : { ...last, status: { ...status, world } };
  // A new error of the game means that the command failed, or that there is a newer error to show.
  const isOutdated =
    (error && error !== last.error) ||
    (game && (game.origin !== origin || game.running !== running));
  if (isOutdated) return { status: "", error };
  return game ? last : { ...last, game: { origin, running } };
}

/** Keeps the last status for as long as it is true. */
export function useStatus(life: Life): [Status, (status: Status) => void] {
  const { error } = life;
  const [state, setState] = useDerivedState<StatusState>({ status: "", error }, (last) =>
    updateStatus(last, life),
  );

  useEffect(() => {
    if (!state.status || typeof state.status !== "string") return;
    const timer = setTimeout(() => setState({ ...state, status: "" }), STATUS_MS);
    return () => clearTimeout(timer);
  }, [state, setState]);

  return [state.status, (status) => setState({ status, error })];
}
