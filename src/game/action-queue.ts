import type { GameModules } from "./find-engine.js";
import type { LoadOptions } from "./game-state.js";
import type { Subscribe } from "./listeners.js";
import type { Loader } from "./loader.js";

export type ActionQueue = ReturnType<typeof createActionQueue>;

/**
 * Returns the queue in front of a game's `dispatch`. While a load waits for its code, the queue
 * holds that load and the actions that follow it.
 */
export function createActionQueue(
  loader: Loader<GameModules>,
  findMissingModule: (options: LoadOptions) => keyof GameModules | undefined,
) {
  let awaitedLoad: LoadOptions | undefined;
  const entries: { run: () => void; onDrop?: () => void }[] = [];
  const getMissingModule = () => awaitedLoad && findMissingModule(awaitedLoad);

  function clear() {
    awaitedLoad = undefined;
    for (const { onDrop } of entries.splice(0)) onDrop?.();
  }

  return {
    isWaiting: () => !!awaitedLoad,
    getMissingModule,
    clear,
    /** Drops the actions that a new load replaces. Returns whether that load has to wait. */
    startOver(load: LoadOptions): boolean {
      clear();
      if (findMissingModule(load)) awaitedLoad = load;
      return !!awaitedLoad;
    },
    /** Calls `run` at once, or else after the load that is waiting. */
    add(run: () => void, onDrop?: () => void): void {
      if (awaitedLoad) entries.push({ run, onDrop });
      else run();
    },
    /** Fetches missing code, and then runs the actions. Returns the function that stops this. */
    start(subscribeToGame: Subscribe): () => void {
      let requested: keyof GameModules | undefined;
      let cancelRequest: (() => void) | undefined;
      function update() {
        const missing = getMissingModule();
        if (missing !== requested) {
          requested = missing;
          cancelRequest?.();
          cancelRequest = missing && loader.request(missing);
        }
        if (missing || !awaitedLoad) return;
        awaitedLoad = undefined;
        // An action may start another load, which drops the remaining entries.
        while (!awaitedLoad && entries.length) entries.shift()!.run();
      }
      const stops = [subscribeToGame(update), loader.subscribe(update), () => cancelRequest?.()];
      update();
      return () => stops.forEach((stop) => stop());
    },
  };
}
