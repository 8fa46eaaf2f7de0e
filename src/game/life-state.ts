import type { WorldOptions } from "../core/create/world-options.js";
import type { LifeError } from "../core/errors.js";
import type { World } from "../core/world/world.js";
import { createBlankGame, type GameAction, type GameState } from "./game-state.js";
import type { Snapshot } from "./undo-stack.js";

/** The options of `life.configure`: all world options except `pattern`. */
export type ConfigureOptions = Omit<WorldOptions, "pattern">;

/** The status of a jump in progress. */
export interface Jumping {
  /** The generation that the jump is going to. */
  readonly generation: number;
  /** The fraction of the jump that is done, from 0 to 1. */
  readonly progress: number;
}

/**
 * The state of `lifeReducer`. You can rely on `world`, `running`, `speed` and `error`. The other
 * fields may change in any release.
 */
export interface LifeState extends GameState, Omit<Snapshot, "earliest"> {
  /** The error of the last failed action or of invalid options, or `null` if there is none. */
  readonly error: LifeError | null;
  readonly checkpoints: readonly World[];
  readonly undoStack: readonly Snapshot[];
  readonly redoStack: readonly Snapshot[];
  /** Whether the last undoable action was an edit, with which the next edit can merge. */
  readonly editing: boolean;
  readonly jumping: Jumping | null;
  /** Identifies the most recent jump, even after it has ended. */
  readonly ticket?: object;
  /** The actions that were dispatched after `pendingLoad`, and are queued until it completes. */
  readonly pendingActions: readonly LifeAction[];
}

/**
 * The actions of a jump, which runs outside the reducer. They are ignored once another action has
 * interrupted the jump.
 */
export type JumpAction =
  | { type: "jumpStart"; ticket: object; generation: number }
  | { type: "jumpProgress"; ticket: object; progress: number }
  /**
   * `result` is `null` if the jump was canceled. `origin` is the origin of the run in which the
   * jump started, and `past` holds the checkpoints before the result.
   */
  | {
      type: "jumpEnd";
      ticket: object;
      result: World | LifeError | null;
      origin?: World;
      past?: readonly World[];
    }
  | { type: "cancelJump" };

/**
 * An action for `lifeReducer`. Action types are named after the methods of `useLife`.
 *
 * @example dispatch({ type: "step", generations: 10 })
 */
export type LifeAction =
  | GameAction
  | JumpAction
  | { type: "rewind" | "reset" | "clear" | "undo" | "redo" }
  | { type: "back"; generations?: number }
  | { type: "configure"; options: ConfigureOptions }
  /**
   * @internal Goes to a generation of the current run that is near enough to compute synchronously.
   */
  | { type: "seek"; generation: number };

/** Returns the state of `useLife` before its first load. */
export function createBlankLife(): LifeState {
  const game = createBlankGame();
  const { world } = game;
  return {
    ...game,
    error: null,
    resetLoaded: null,
    checkpoints: [world],
    undoStack: [],
    redoStack: [],
    editing: false,
    jumping: null,
    pendingActions: [],
  };
}
