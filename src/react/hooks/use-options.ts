import { useMemo, useState, type Dispatch } from "react";
import { LifeError } from "../../core/errors.js";
import { sameContent } from "../../core/worlds/same-content.js";
import type { GameAction, LoadOptions } from "../state/game-reducer.js";

/** Loading renders again. Options that differ this often in a row would do so for ever. */
const MOST_RELOADS = 5;

/** Dispatches changed options during the render, so that no frame shows the old ones. */
export function useOptions(
  { speed, ...wanted }: LoadOptions & { speed: number },
  dispatch: Dispatch<GameAction>,
): LifeError | null {
  const [appliedSpeed, applySpeed] = useState(speed);
  if (!Object.is(appliedSpeed, speed)) {
    applySpeed(speed);
    dispatch({ type: "setSpeed", speed });
  }

  const [applied, apply] = useState({ wanted, reloads: 0 });
  const changed = !sameContent(applied.wanted, wanted);
  const restless = changed && applied.reloads === MOST_RELOADS;
  if (changed && !restless) {
    apply({ wanted, reloads: applied.reloads + 1 });
    dispatch({ type: "load", options: wanted });
  } else if (!changed && applied.reloads) {
    apply({ wanted, reloads: 0 });
  }

  return useMemo(
    () =>
      restless
        ? new LifeError(
            "invalid-option",
            "The options differ in every render. Keep a random pattern in useState.",
          )
        : null,
    [restless],
  );
}
