import { useEffect, type Dispatch } from "react";
import type { Settled } from "../../core/objects/settling.js";
import { useExtras } from "../extras/use-extras.js";
import { DEFAULT_SPEED } from "../state/game-reducer.js";
import type { GameAction, GameState, LoadOptions } from "../state/game-reducer.js";
import { useClock } from "./use-clock.js";
import { useReducedMotion } from "./use-media-query.js";
import { useOptions } from "./use-options.js";
import { useSettling } from "./use-settling.js";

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
  const badOptions = useOptions(startingOptions(options), dispatch);

  const reducedMotion = useReducedMotion();
  const on = !!options.autoPlay && !reducedMotion && !!state.loaded;
  const changes = on !== !!state.autoPlay;
  useEffect(() => {
    if (changes) dispatch({ type: "autoPlay", on });
  }, [changes, on, dispatch]);

  const notice = useSettling(state, options.onSettled);
  useClock(state, dispatch, notice, state.running && !suspended);
  return useExtras(state, dispatch) ?? badOptions;
}
