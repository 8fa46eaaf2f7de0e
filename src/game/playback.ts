import { attempt } from "../core/attempt.js";
import type { Clock } from "./clock.js";
import type { GameAction, GameState } from "./game-state.js";
import { validateLoop } from "./options.js";
import { createPacer } from "./pacer.js";
import type { Store } from "./store.js";

/**
 * Applies `autoPlay`, and steps the game while it is running. The stepping happens here and not in
 * the reducer, so that it can be timed and cut short.
 */
export function startPlayback<State extends GameState>(
  { getState, dispatch, subscribe }: Store<State, GameAction>,
  clock: Clock,
  isSuspended: (state: State) => boolean,
): () => void {
  let stopClock: (() => void) | undefined;

  function startClock() {
    const pace = createPacer();
    return clock((seconds, budgetMs) => {
      const { world: from, speed, hostOptions, resetWorld, runId, haltedRunId } = getState();
      const last = validateLoop(hostOptions?.loop, resetWorld.generation).value;
      const options = { speed, last, mayBlock: haltedRunId === runId };
      const { value: to, error } = attempt(() => pace(from, options, seconds, budgetMs));
      if (error) dispatch({ type: "halt", error });
      else if (!to) dispatch({ type: "loop", from });
      else if (to !== from) dispatch({ type: "tick", from, to });
    });
  }

  function update() {
    const state = getState();
    const { autoPlay, needsViewer } = state.hostOptions ?? {};
    const on = !!state.loaded && !!(autoPlay === "visible" ? state.seen : autoPlay);
    if (on !== state.autoPlay) return dispatch({ type: "autoPlay", on });

    const isWaiting = state.pendingLoad || (needsViewer && !state.viewers) || isSuspended(state);
    if (state.running && !isWaiting) stopClock ??= startClock();
    else stopClock = void stopClock?.();
  }

  const unsubscribe = subscribe(update);
  update();
  return () => {
    unsubscribe();
    stopClock?.();
  };
}
