import { attempt } from "../core/attempt.js";
import type { Engine } from "../core/create/engine.js";
import type { StepFrame } from "../core/world/step-frame.js";
import type { World } from "../core/world/world.js";
import type { createCallbacks } from "./callbacks.js";
import type { Clock } from "./clock.js";
import { startOfLoop } from "./game-reducer.js";
import type { GameAction, GameState, Store } from "./game-state.js";
import { validateLoop } from "./options.js";
import { createPacer } from "./pacer.js";

interface PlaybackOptions {
  /** Whether playback waits although the game is running. */
  readonly isSuspended: () => boolean;
  readonly getFullEngine: () => Engine | undefined;
}

/**
 * Applies `autoPlay`, and steps the game while it is running. The stepping happens here and not in
 * the reducer, so that it can be timed and cut short.
 */
export function startPlayback<State extends GameState>(
  { getState, dispatch, subscribe }: Store<State, GameAction>,
  clock: Clock,
  callbacks: ReturnType<typeof createCallbacks<GameAction>>,
  { isSuspended, getFullEngine }: PlaybackOptions,
): () => void {
  let stopClock: (() => void) | undefined;
  let last = getState();

  function startClock() {
    const pacer = createPacer();
    let stepPlane: StepFrame | undefined;
    return clock.subscribe((tick) => {
      const state = getState();
      const { world: from, speed, hostOptions, resetWorld, runId, haltedRunId, seen } = state;
      const loop = validateLoop(hostOptions?.loop, resetWorld.generation).value;
      let shown = from;
      /** Dispatches a world. Returns `false` if a callback has paused or changed the game. */
      function show(to: World) {
        if (to !== shown)
          callbacks.advance({ type: "tick", from: shown, to, seconds: tick.seconds });
        shown = to;
        return !!stopClock && getState().world === to;
      }
      // Boards on screen wake together. In jsdom no board is on screen, so time counts from each game's start.
      const options = {
        speed,
        last: loop,
        start: startOfLoop(state),
        mayBlock: haltedRunId === runId,
        isSynchronized: seen,
        mayIdle: seen && !!hostOptions?.mayIdle,
        onGeneration: callbacks.needEveryGeneration() ? show : undefined,
        step:
          from.edges === "infinite"
            ? (stepPlane ??= getFullEngine()?.createPlaneStepper?.())
            : undefined,
      };
      const { value: to, error } = attempt(() => pacer.advance(from, tick, options));
      if (error) dispatch({ type: "halt", error });
      else if (!to) dispatch({ type: "loop", from });
      else show(to);
      return pacer.getSecondsToSleep();
    });
  }

  function update() {
    const state = getState();
    const { autoPlay, needsViewer } = state.hostOptions ?? {};
    const on = !!state.loaded && !!(autoPlay === "visible" ? state.seen : autoPlay);
    if (on !== state.autoPlay) return dispatch({ type: "autoPlay", on });

    const isWaiting = (needsViewer && !state.viewers) || isSuspended();
    if (state.running && !isWaiting) stopClock ??= startClock();
    else stopClock = void stopClock?.();
    // A clock that sleeps does so for the old speed, or for a still life that has been replaced.
    const hasChanged =
      state.speed !== last.speed ||
      (last.hostOptions?.mayIdle && state.hostOptions !== last.hostOptions);
    if (stopClock && hasChanged) clock.wake();
    last = state;
  }

  const unsubscribe = subscribe(update);
  update();
  return () => {
    unsubscribe();
    stopClock?.();
  };
}
