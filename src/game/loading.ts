import type { Engine } from "../core/create/engine.js";
import { canUsePlainEngine, PLAIN_ENGINE } from "../core/create/plain-engine.js";
import type { WorldOptions } from "../core/create/world-options.js";
import { isPattern, isTree } from "../core/patterns/pattern.js";
import type { GameAction, GameState, LoadAction, LoadOptions } from "./game-state.js";
import type { Loader } from "./loader.js";
import type { Store } from "./store.js";

/** The optional modules that a load may need. */
export interface GameModules {
  engine: { FULL_ENGINE: Engine };
  hashLife: unknown;
}

/**
 * Returns the engine that can load `options`, or the name of the module that must be fetched first.
 */
export type FindEngine = (
  options: WorldOptions,
  modules: Partial<GameModules>,
) => { engine: Engine; missing?: undefined } | { engine?: undefined; missing: keyof GameModules };

/** Whether a `pattern` option is in the macrocell format, which only HashLife can load. */
export const needsHashLife = (pattern: WorldOptions["pattern"]) =>
  isPattern(pattern) && isTree(pattern);

/** Returns a `FindEngine` that always uses `engine`, which must be the full engine. */
export const findEngineIn =
  (engine: Engine): FindEngine =>
  ({ pattern }, { hashLife }) =>
    needsHashLife(pattern) && !hashLife ? { missing: "hashLife" } : { engine };

/** Uses the plain engine where possible, so that the full engine stays out of the main bundle. */
export const findSmallestEngine: FindEngine = (options, modules) => {
  if (canUsePlainEngine(options)) return { engine: PLAIN_ENGINE };
  const engine = modules.engine?.FULL_ENGINE;
  return engine ? findEngineIn(engine)(options, modules) : { missing: "engine" };
};

/**
 * Returns the action that loads `options` now, or defers them until their code has been fetched.
 */
export function createLoadAction(
  findEngine: FindEngine,
  modules: Partial<GameModules>,
  options: LoadOptions,
  fromProps = false,
): GameAction {
  const load: LoadAction = { type: "load", options, fromProps };
  const { engine } = findEngine(options ?? {}, modules);
  return engine ? { ...load, engine } : { type: "defer", load };
}

/** Fetches the code that a deferred load needs, and then resumes the load. */
export function startLoading<State extends GameState>(
  { getState, dispatch, subscribe }: Store<State, GameAction>,
  loader: Loader<GameModules>,
  findEngine: FindEngine,
): () => void {
  let requested: keyof GameModules | undefined;
  let cancelRequest: (() => void) | undefined;

  function update() {
    const { pendingLoad: load } = getState();
    const { engine, missing } = load ? findEngine(load.options, loader.getState().modules) : {};
    if (missing !== requested) {
      requested = missing;
      cancelRequest?.();
      cancelRequest = missing && loader.request(missing);
    }
    if (load && engine) dispatch({ type: "resume", load, engine });
  }

  const stops = [subscribe(update), loader.subscribe(update), () => cancelRequest?.()];
  update();
  return () => stops.forEach((stop) => stop());
}
