import { useEffect, type Dispatch } from "react";
import type { World } from "../../core/worlds/world.js";
import { onEachFrame } from "../../view/clock.js";
import { createPace } from "../../view/pace.js";
import type { GameAction, GameState } from "../state/game-reducer.js";
import { useLatest } from "./use-latest.js";

/** Steps in the frame and not in the reducer, so that the work can be timed and cut short. */
export function useClock(
  state: GameState,
  dispatch: Dispatch<GameAction>,
  notice: (world: World) => void,
  ticking: boolean,
) {
  // The clock writes its own results here too, since frames can outrun renders.
  const latest = useLatest({ world: state.world, speed: state.speed, notice });
  useEffect(() => {
    if (!ticking) return;
    const pace = createPace();
    return onEachFrame((seconds, allowance) => {
      const { world: from, speed, notice } = latest.current;
      let to: World;
      try {
        to = pace(from, speed, seconds, allowance);
      } catch {
        // The reducer meets the same limit, and keeps the error.
        dispatch({ type: "pause" });
        return dispatch({ type: "step" });
      }
      if (to === from) return;
      latest.current = { world: to, speed, notice };
      dispatch({ type: "tick", from, to });
      notice(to);
    });
  }, [ticking, dispatch, latest]);
}
