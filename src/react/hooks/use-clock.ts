import { useEffect, type Dispatch } from "react";
import { attempt } from "../../core/attempt.js";
import type { World } from "../../core/world/world.js";
import type { GameAction, GameState } from "../../game/game-state.js";
import { createPacer } from "../../game/pacer.js";
import { onEachFrame } from "../../view/clock.js";
import { useLatest } from "./use-latest.js";

/** Steps in the frame and not in the reducer, so that the work can be timed and cut short. */
export function useClock(
  state: GameState,
  dispatch: Dispatch<GameAction>,
  checkSettled: (world: World) => void,
  ticking: boolean,
  loop: number | undefined,
) {
  // The clock writes its own results here too, since frames can outrun renders.
  const latest = useLatest({ world: state.world, speed: state.speed, checkSettled });
  const mayBlock = state.haltedRunId === state.runId;
  useEffect(() => {
    if (!ticking) return;
    const pace = createPacer(mayBlock, loop);
    return onEachFrame((seconds, budget) => {
      const { world: from, speed, checkSettled } = latest.current;
      const { value: to, error } = attempt(() => pace(from, speed, seconds, budget));
      if (error) return dispatch({ type: "halt", error });
      if (!to) return dispatch({ type: "loop", from });
      if (to === from) return;
      latest.current = { world: to, speed, checkSettled };
      dispatch({ type: "tick", from, to });
      checkSettled(to);
    });
  }, [ticking, mayBlock, loop, dispatch, latest]);
}
