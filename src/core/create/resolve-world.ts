import { asBaseWorld, BaseWorld } from "../world/base-world.js";
import { isWorld } from "../world/world.js";
import { createWorldWith } from "./create-world-with.js";
import { FULL_ENGINE } from "./full-engine.js";
import type { WorldOptions } from "./world-options.js";

/** Anything that the `pattern` option accepts: a name, text, rows, a `Pattern` or a `World`. */
export type AnyPattern = NonNullable<WorldOptions["pattern"]>;

/** Returns a World unchanged, and turns any other pattern into a world with the default options. */
export const resolveWorld = (pattern: AnyPattern): BaseWorld =>
  asBaseWorld(
    pattern == null || isWorld(pattern) ? pattern : createWorldWith(FULL_ENGINE, { pattern }),
  );
