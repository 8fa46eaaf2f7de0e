import { FULL_ENGINE } from "../core/create/full-engine.js";
import type { Cell } from "../core/rect.js";
import type { LoadOptions } from "./game-state.js";
import type { Game, GameDefinition } from "./game.js";
import type { createJumps, JumpToOptions } from "./jumps.js";
import { lifeReducer } from "./life-reducer.js";
import { createBlankLife } from "./life-state.js";
import type { ConfigureOptions, LifeAction, LifeState } from "./life-state.js";
import { findEngineIn } from "./loading.js";

/** The game of `useLife`, which has a history and the full engine. */
export const LIFE_GAME: GameDefinition<LifeState, LifeAction> = {
  reducer: lifeReducer,
  createBlankState: createBlankLife,
  findEngine: /* @__PURE__ */ findEngineIn(FULL_ENGINE),
  isSuspended: ({ jumping }) => !!jumping,
};

/** A method that takes a count can be used as an event handler, and then ignores the event. */
interface EventLike {
  preventDefault(): void;
}

/** A life's methods. They keep their identity, and on bad input they set `error` and do not throw. */
export interface LifeActions {
  play(): void;
  pause(): void;
  /** Plays if paused, and pauses if playing. */
  toggle(): void;
  /** Goes forward by so many generations, or by one if given none or an event. */
  step(generations?: number | EventLike): void;
  /** Pauses, and goes back by one generation or so many, as far as the last load, edit or jump. A long way back is made as a jump is, and shows in `jumping`. */
  back(generations?: number | EventLike): void;
  /** Pauses, and goes back to the start of this run: the last load, edit or `configure`. */
  rewind(): void;
  /** Returns to the world as it was loaded, under the present rule and board. */
  reset(): void;
  /** Empties the board, and returns to generation 0. */
  clear(): void;
  /** Starts afresh from these options alone. */
  load(options: LoadOptions): void;
  /** Changes the rule, edges or size, and keeps the cells and the generation. */
  configure(options: ConfigureOptions): void;
  /** Puts cells in a state: 0 dead, 1 alive, or any color or dying state that the rule has. With `merge`, it shares the last edit's undo step. */
  set(cells: Iterable<Cell>, state: number, options?: { merge?: boolean }): void;
  /** Pauses, and restores the world from before the last edit, clear, load, reset or configure. */
  undo(): void;
  /** Takes back an undo. */
  redo(): void;
  /** Sets the generations a second. */
  setSpeed(generationsPerSecond: number): void;
  /**
   * Goes to any generation since the last load or edit, without blocking the page. The promise never rejects: it resolves when
   * the jump has arrived, failed, or been cancelled or overtaken by another action.
   */
  jumpTo(generation: number, options?: JumpToOptions): Promise<void>;
  /** Stops a jump, and leaves the world as it was. */
  cancelJump(): void;
  /** Forgets why the last action failed. An error in the options stays. */
  dismissError(): void;
}

const ignoreEvent = (count?: number | EventLike) =>
  (count as EventLike | undefined)?.preventDefault ? undefined : (count as number | undefined);

/** An action may be replayed, but a generator can be read only once. The reducer checks the rest. */
const toReplayable = (cells: Iterable<Cell>) =>
  cells?.[Symbol.iterator] ? [...cells] : (cells as Cell[]);

export function createLifeActions(
  { dispatch, load }: Game<LifeState, LifeAction>,
  { jumpTo, back }: ReturnType<typeof createJumps>,
): LifeActions {
  return {
    play: () => dispatch({ type: "play" }),
    pause: () => dispatch({ type: "pause" }),
    toggle: () => dispatch({ type: "toggle" }),
    step: (generations) => dispatch({ type: "step", generations: ignoreEvent(generations) }),
    back: (generations) => back(ignoreEvent(generations)),
    rewind: () => dispatch({ type: "rewind" }),
    dismissError: () => dispatch({ type: "dismissError" }),
    reset: () => dispatch({ type: "reset" }),
    clear: () => dispatch({ type: "clear" }),
    load,
    configure: (options) => dispatch({ type: "configure", options }),
    set: (cells, state, { merge } = {}) =>
      dispatch({ type: "set", cells: toReplayable(cells), state, merge }),
    undo: () => dispatch({ type: "undo" }),
    redo: () => dispatch({ type: "redo" }),
    setSpeed: (speed) => dispatch({ type: "setSpeed", speed }),
    cancelJump: () => dispatch({ type: "cancelJump" }),
    jumpTo,
  };
}
