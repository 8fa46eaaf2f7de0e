import { watchSettling } from "../core/objects/settling.js";
import { asBaseWorld } from "../core/world/base-world.js";
import type { GameState, Store } from "./game-state.js";
import type { LifeOptions } from "./options.js";

export type GameCallbacks = Pick<LifeOptions, "onSettled" | "onGeneration">;

/** Returns the functions with which playback, steps and jumps call `onGeneration` and `onSettled`. */
export function createCallbacks<Action>({ getState, dispatch }: Store<GameState, Action>) {
  let callbacks: GameCallbacks = {};
  /** The run that `onSettled` is about. It has no `watch` once it has settled. */
  let settling: { runId: number; watch?: ReturnType<typeof watchSettling> } | undefined;
  const changes: [from: GameState, to: GameState][] = [];

  function report(from: GameState, { world, runId }: GameState) {
    if (callbacks.onGeneration) callbacks.onGeneration(world);
    if (!callbacks.onSettled) return;
    if (settling?.runId !== runId) {
      settling = { runId, watch: watchSettling() };
      if (from.runId === runId) settling.watch!(asBaseWorld(from.world));
    }
    const settled = settling.watch?.(asBaseWorld(world));
    if (!settled) return;
    settling = { runId };
    callbacks.onSettled(settled);
  }

  return {
    set: (next: GameCallbacks) => void (callbacks = next),
    /** Whether a callback has to see every generation of the current run. */
    needEveryGeneration: () =>
      !!(
        callbacks.onGeneration ||
        (callbacks.onSettled && (settling?.watch || settling?.runId !== getState().runId))
      ),
    /** Dispatches an action that moves the game on, and reports the generation that it reaches. */
    advance(action: Action): void {
      const from = getState();
      dispatch(action);
      // If a callback has called this function, its change is reported after that callback returns.
      if (getState().world === from.world || changes.push([from, getState()]) > 1) return;
      try {
        for (const change of changes) report(...change);
      } finally {
        changes.length = 0;
      }
    },
  };
}
