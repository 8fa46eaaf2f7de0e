import type { LifeError } from "../core/errors.js";
import type { World } from "../core/world/world.js";
import { createBlankGame, type GameAction, type GameState } from "./game-state.js";
import type { LifeAction } from "./life-action.js";
import type { Snapshot } from "./undo-stack.js";

/** The status of a jump in progress. */
export interface Jumping {
  /** The generation that the jump is going to. */
  readonly generation: number;
  /** The fraction of the jump that is done, from 0 to 1. */
  readonly progress: number;
}

/** The state of the game of `useLife`, which adds a history and jumps. */
export interface LifeGameState extends GameState, Omit<Snapshot, "earliest"> {
  readonly checkpoints: readonly World[];
  readonly undoStack: readonly Snapshot[];
  readonly redoStack: readonly Snapshot[];
  /** Whether the last undoable action was an edit, with which the next edit can merge. */
  readonly editing: boolean;
  /** Any action that changes the world sets this to `null`, which cancels the jump. */
  readonly jumping: Jumping | null;
}

export type LifeGameAction =
  | LifeAction
  | GameAction
  /** Goes to a generation of the current run that is near enough to compute synchronously. */
  | { type: "seek"; generation: number }
  /** A jump, which runs outside the reducer, has started or made progress. */
  | { type: "jumpProgress"; jumping: Jumping }
  /** `result` is an error, or the checkpoints to keep with the jump's world last. */
  | { type: "jumpEnd"; result: World[] | LifeError };

/** Returns the state of `useLife` before its first load. */
export function createBlankLife(): LifeGameState {
  const game = createBlankGame();
  return {
    ...game,
    resetLoaded: null,
    checkpoints: [game.world],
    undoStack: [],
    redoStack: [],
    editing: false,
    jumping: null,
  };
}
