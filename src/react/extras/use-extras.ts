import { useEffect, useState, type Dispatch } from "react";
import type { LifeError } from "../../core/errors.js";
import type { GameAction, GameState } from "../state/game-reducer.js";

/** Fetches the code that a load found missing, and loads again. Until then there is no error to show. */
export function useExtras({ error, failedAction }: GameState, dispatch: Dispatch<GameAction>) {
  const [givenUp, giveUp] = useState<LifeError | null>(null);
  const action = failedAction as GameAction | undefined;
  const load =
    error?.code === "not-loaded" && error !== givenUp && action?.type === "load" && action;

  useEffect(() => {
    if (!load) return;
    let wanted = true;
    import("./chunk.js")
      .then((chunk) => chunk.installFor(load.options))
      .then(
        () => wanted && dispatch(load),
        () => giveUp(error),
      );
    return () => void (wanted = false);
  }, [load, error, dispatch]);

  return load ? null : error;
}
