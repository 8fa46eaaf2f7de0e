import { useEffect, useMemo, useState, type Dispatch } from "react";
import { watchSettling, type Settled } from "../../core/objects/settling.js";
import { inside } from "../../core/worlds/base-world.js";

import { sameContent } from "../../core/worlds/same-content.js";
import type { World } from "../../core/worlds/world.js";
import { onEachFrame } from "../../view/clock.js";
import { createPace } from "../../view/pace.js";
import { useExtras } from "../extras/use-extras.js";
import { DEFAULT_SPEED, flashes } from "../state/game-reducer.js";
import type { GameAction, GameState, LoadOptions } from "../state/game-reducer.js";
import { useLatest } from "./use-latest.js";
import { useReducedMotion } from "./use-media-query.js";

/** What `useLife` and a standalone `LifeBoard` take. A changed world option or `startAt` starts afresh. */
export interface LifeOptions extends LoadOptions {
  /** Generations a second, 10 unless given. `Infinity` is as fast as the page can bear. */
  speed?: number;
  /** Whether to start playing. It never does under reduced motion, or with a B0 rule. */
  autoPlay?: boolean;
  /** Called once when the board dies out or starts to repeat, and again after each load or edit. */
  onSettled?: (settled: Settled) => void;
}

/** The options that make the first state, without any others that came with them. */
export function startingOptions(options: LifeOptions) {
  const { pattern, rule, edges, width, height, margin, startAt, speed = DEFAULT_SPEED } = options;
  return { pattern, rule, edges, width, height, margin, startAt, speed };
}

/** Connects a game's reducer to all that is not pure: its props, the clock and callbacks. */
export function useGame(
  state: GameState,
  dispatch: Dispatch<GameAction>,
  options: LifeOptions,
  suspended: boolean,
) {
  const { speed, ...wanted } = startingOptions(options);
  const [applied, setApplied] = useState({ wanted, speed });
  const reload = !sameContent(applied.wanted, wanted);
  if (reload || !Object.is(applied.speed, speed)) {
    setApplied({ wanted, speed });
    if (reload) dispatch({ type: "load", options: wanted });
    if (!Object.is(applied.speed, speed)) dispatch({ type: "setSpeed", speed });
  }

  const reducedMotion = useReducedMotion();
  const autoPlay = options.autoPlay && !reducedMotion && !!state.loaded && !flashes(state.world);
  useEffect(() => {
    if (!autoPlay) return;
    dispatch({ type: "play" });
    return () => dispatch({ type: "pause" });
  }, [autoPlay, dispatch]);

  const notice = useSettling(state, options.onSettled);
  useClock(state, dispatch, notice, state.running && !suspended);
  return useExtras(state, dispatch);
}

function useSettling({ world, run }: GameState, onSettled: LifeOptions["onSettled"]) {
  const callback = useLatest(onSettled);
  const notice = useMemo(() => {
    const watch = watchSettling();
    return (world: World) => {
      const settled = callback.current && watch(inside(world));
      if (settled) callback.current?.(settled);
    };
    // eslint-disable-next-line react-hooks/exhaustive-deps -- each run is watched afresh
  }, [run, callback]);
  useEffect(() => notice(world), [notice, world]);
  return notice;
}

/** Steps in the frame and not in the reducer, so that the work can be timed and cut short. */
function useClock(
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
