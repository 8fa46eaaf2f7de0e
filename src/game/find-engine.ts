import type { Engine } from "../core/create/engine.js";
import { canUsePlainEngine, PLAIN_ENGINE } from "../core/create/plain-engine.js";
import type { WorldOptions } from "../core/create/world-options.js";
import { isPattern, isTree } from "../core/patterns/pattern.js";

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
