import { useEffect } from "react";
import type { LifeError } from "../../core/errors.js";
import type { Cell } from "../../core/rect.js";
import type { World } from "../../core/world/world.js";
import { afterDelay } from "../../view/clock.js";
import { useDerivedState } from "../hooks/use-derived-state.js";
import type { Life } from "../use-life.js";

/** A status that describes the cell that the cursor has moved to. */
export interface CellReading {
  cell: Cell;
  /** The world of the next render, which includes any edit that the same command made. */
  world?: World;
  /** Text to add to the description, such as "Object 2 of 5". */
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
  /** The game's state in the first render after the command. */
  game?: Pick<Life, "origin" | "running">;
}

/** How long a message such as "Glider stamped." is shown. */
const STATUS_MS = 5000;

export const isCellReading = (status: Status) => typeof status === "object" && "cell" in status;
export const isWarning = (status: Status) => typeof status === "object" && "warning" in status;

function updateStatus(last: StatusState, { world, origin, running, error }: Life): StatusState {
  const { status, game } = last;
  if (!status) return last;
  if (isCellReading(status)) return status.world ? last : { ...last, status: { ...status, world } };
  // A new game error means that the command failed, or that there is a newer error to show.
  const isOutdated =
    (error && error !== last.error) ||
    (game && (game.origin !== origin || game.running !== running));
  if (isOutdated) return { status: "", error };
  return game ? last : { ...last, game: { origin, running } };
}

/** Returns the result of the last command, and its setter. An outdated status is cleared. */
export function useStatus(life: Life): [Status, (status: Status) => void] {
  const { error } = life;
  const [state, setState] = useDerivedState<StatusState>({ status: "", error }, (last) =>
    updateStatus(last, life),
  );

  useEffect(() => {
    if (!state.status || typeof state.status !== "string") return;
    return afterDelay(STATUS_MS, () => setState({ ...state, status: "" }));
  }, [state, setState]);

  return [state.status, (status) => setState({ status, error })];
}
