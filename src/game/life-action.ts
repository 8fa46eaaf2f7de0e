import type { WorldOptions } from "../core/create/world-options.js";
import type { Cell } from "../core/rect.js";
import type { LoadOptions } from "./game-state.js";

/** The options of `life.configure`: all world options except `pattern`. */
export type ConfigureOptions = Omit<WorldOptions, "pattern">;

/**
 * An action for `lifeReducer`. Action types are named after the methods of `useLife`.
 *
 * @example dispatch({ type: "step", generations: 10 })
 */
export type LifeAction =
  | { type: "play" | "pause" | "toggle" | "dismissError" }
  | { type: "cancelJump" | "rewind" | "reset" | "clear" | "undo" | "redo" }
  | { type: "setSpeed"; speed: number }
  | { type: "step"; generations?: number }
  | { type: "back"; generations?: number }
  | { type: "set"; cells: readonly Cell[]; state: number; merge?: boolean }
  | { type: "load"; options: LoadOptions }
  | { type: "configure"; options: ConfigureOptions };
