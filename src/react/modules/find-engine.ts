import type { Engine } from "../../core/create/engine.js";
import { hashLife } from "../../core/create/load-hashlife.js";
import type { WorldOptions } from "../../core/create/world-options.js";
import type { Lazy } from "../../core/lazy.js";
import { isPattern, isTree } from "../../core/patterns/pattern.js";

/** The engine for a load, or else the code that has to be fetched first. */
export type FoundEngine =
  { engine: Engine; missing?: undefined } | { engine?: undefined; missing: Lazy<unknown> };

export type FindEngine = (options: WorldOptions) => FoundEngine;

/** The full engine, unless the pattern is a quadtree and HashLife has not arrived. */
export const withFullEngine = (engine: Engine, { pattern }: WorldOptions): FoundEngine =>
  isPattern(pattern) && isTree(pattern) && !hashLife.loaded ? { missing: hashLife } : { engine };
