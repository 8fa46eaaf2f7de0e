import { watchSettling } from "../core/objects/settling.js";
import { asBaseWorld } from "../core/world/base-world.js";
import type { World } from "../core/world/world.js";
import type { GameState } from "./game-state.js";
import type { LifeOptions } from "./options.js";
import type { Store } from "./store.js";

export type GameCallbacks = Pick<LifeOptions, "onSettled" | "onGeneration">;

/** A game state that may have a jump in progress. */
type Watched = GameState & { readonly jumping?: { readonly generation: number } | null };

/** Returns the effect that calls `onGeneration` and `onSettled` when the game's state changes. */
export function createCallbacks({
  getState,
  subscribe,
}: Pick<Store<Watched, never>, "getState" | "subscribe">) {
  let callbacks: GameCallbacks = {};
  let last = getState();
  let settling: { runId: number; watch?: ReturnType<typeof watchSettling> } | undefined;
  /** The worlds that playback has computed for the tick that it is about to dispatch. */
  let played: World[] = [];
  let isReporting = false;

  const isWatching = () => !!(callbacks.onGeneration || (callbacks.onSettled && settling?.watch));

  function checkSettling(world: World, runId: number) {
    if (!callbacks.onSettled) return;
    if (settling?.runId !== runId) settling = { runId, watch: watchSettling() };
    const settled = settling.watch?.(asBaseWorld(world));
    if (!settled) return;
    settling = { runId };
    callbacks.onSettled(settled);
  }

  function reportChange(from: Watched, { world, runId }: Watched) {
    const hasJumped = world !== from.world && world.generation === from.jumping?.generation;
    const hasStepped = runId === from.runId && world.generation > from.world.generation;
    if (hasStepped && !hasJumped) {
      const known = played.at(-1) === world ? played : [];
      // The reducer can advance many generations at once, so any that are missing are recomputed.
      for (
        let at = from.world, index = 0;
        at.generation + 1 < world.generation && isWatching();
        index++
      ) {
        at = known[index] ?? at.step();
        callbacks.onGeneration?.(at);
        checkSettling(at, runId);
      }
    }
    if (hasStepped || hasJumped) callbacks.onGeneration?.(world);
    checkSettling(world, runId);
  }

  /**
   * If a callback dispatches an action, that change is reported after the current one, to keep the
   * order.
   */
  function report() {
    if (isReporting) return;
    isReporting = true;
    try {
      do reportChange(last, (last = getState()));
      while (last !== getState());
    } finally {
      isReporting = false;
      played = [];
    }
  }

  return {
    setCallbacks: (next: GameCallbacks) => void (callbacks = next),
    /**
     * Returns a list to which playback adds each generation, or `undefined` if no callback needs
     * them.
     */
    collectWorlds: () => (isWatching() ? (played = []) : undefined),
    start() {
      report();
      return subscribe(report);
    },
  };
}
