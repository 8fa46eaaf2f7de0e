import type { Engine } from "../core/create/engine.js";
import { asBaseWorld, type BaseWorld } from "../core/world/base-world.js";
import type { GameState, Store } from "./game-state.js";
import type { LifeOptions } from "./options.js";

export type GameCallbacks = Pick<LifeOptions, "onSettled" | "onGeneration">;

/** The run that `onSettled` is about. It has no `see` function once it has settled. */
interface Watch extends Pick<GameState, "origin" | "runId"> {
  see?: (world: BaseWorld) => boolean;
  readonly search: AbortController;
}

/** Returns the functions with which playback, steps and jumps call `onGeneration` and `onSettled`. */
export function createCallbacks<Action>(
  { getState, dispatch }: Store<GameState, Action>,
  getFullEngine: () => Engine | undefined,
) {
  let callbacks: GameCallbacks = {};
  let watch: Watch | undefined;
  const reached: GameState[] = [];

  const stop = () => (watch = void watch?.search.abort());
  /** A run that has settled is watched again after any change but a step. */
  const isOutdated = ({ origin, runId }: GameState) =>
    watch?.origin !== origin || (!watch.see && watch.runId !== runId);

  function report(state: GameState) {
    const { world, origin, runId } = state;
    if (callbacks.onGeneration) callbacks.onGeneration(world);
    const watchSettling = getFullEngine()?.watchSettling;
    if (!callbacks.onSettled || !watchSettling) return;
    if (isOutdated(state)) {
      stop();
      const search = new AbortController();
      const see = watchSettling(
        asBaseWorld(origin),
        (settled) =>
          getState().origin === origin && callbacks.onSettled && callbacks.onSettled(settled),
        search.signal,
      );
      watch = { origin, runId, see, search };
    }
    if (watch!.see?.(asBaseWorld(world))) watch = { ...watch!, runId, see: undefined };
  }

  return {
    set: (next: GameCallbacks) => void (callbacks = next),
    stop,
    /** Whether a callback has to see every generation of the current run. */
    needEveryGeneration: () =>
      !!(callbacks.onGeneration || (callbacks.onSettled && (watch?.see || isOutdated(getState())))),
    /** Dispatches an action that moves the game on, and reports the generation that it reaches. */
    advance(action: Action): void {
      const { world } = getState();
      dispatch(action);
      // If a callback has called this function, its change is reported after that callback returns.
      if (getState().world === world || reached.push(getState()) > 1) return;
      try {
        for (const state of reached) report(state);
      } finally {
        reached.length = 0;
      }
    },
  };
}
