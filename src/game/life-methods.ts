import type { Cell } from "../core/rect.js";
import type { LoadOptions } from "./game-state.js";
import type { Game } from "./game.js";
import type { createJumps, JumpToOptions } from "./jumps.js";
import type { ConfigureOptions, LifeAction } from "./life-action.js";
import type { LifeGameAction, LifeGameState } from "./life-game-state.js";

/** A DOM or React event. `step` and `back` ignore it, so they can be used as event handlers. */
interface EventLike {
  preventDefault(): void;
}

/**
 * The methods that `useLife` returns. Each keeps its identity between renders. On invalid input, a
 * method sets `life.error` instead of throwing.
 */
export interface LifeMethods {
  /** Starts or resumes playback. */
  play(): void;
  /** Pauses playback. */
  pause(): void;
  /** Plays the game if it is paused, and pauses it if it is playing. */
  toggle(): void;
  /**
   * Advances the world by `generations`, which defaults to 1. An event argument is ignored, so
   * `onClick={life.step}` works.
   */
  step(generations?: number | EventLike): void;
  /**
   * Pauses and goes back by `generations`, which defaults to 1. It goes no further back than the
   * last load, edit or jump. A long distance is computed without blocking the page, and
   * `life.jumping` reports the progress.
   */
  back(generations?: number | EventLike): void;
  /**
   * Pauses and returns to the world as it was right after the last load, edit or `configure`.
   * Unlike `reset`, this keeps edits.
   */
  rewind(): void;
  /**
   * Returns to the world as it was loaded, which discards edits. Changes that `configure` made to
   * the rule and the board are kept.
   */
  reset(): void;
  /** Removes all cells and returns to generation 0. */
  clear(): void;
  /**
   * Replaces the world with a new one. Options that you omit get their defaults, not their previous
   * values.
   *
   * @example life.load({ pattern: "glider", width: 20, height: 20 })
   */
  load(options: LoadOptions): void;
  /**
   * Changes the rule, edges or size of the board, and keeps the cells and the generation number.
   *
   * @example life.configure({ rule: "HighLife" })
   */
  configure(options: ConfigureOptions): void;
  /**
   * Sets cells, given as `[x, y]`, to a state: 0 for dead, 1 for alive, or any color or dying state
   * of the rule. With `merge: true`, this edit and the previous edit form one undo step.
   *
   * @example life.set([[1, 0], [1, 1], [1, 2]], 1)
   */
  set(cells: Iterable<Cell>, state: number, options?: { merge?: boolean }): void;
  /**
   * Pauses and restores the world from before the last edit, `clear`, `load`, `reset` or
   * `configure`.
   */
  undo(): void;
  /** Pauses and restores the world that the last `undo` replaced. */
  redo(): void;
  /** Sets the playback speed in generations per second. `Infinity` plays as fast as possible. */
  setSpeed(generationsPerSecond: number): void;
  /**
   * Goes to any generation since the last load or edit, without blocking the page. The promise
   * never rejects. It resolves when the jump finishes, fails, is canceled, or is interrupted by
   * another action that changes the world. A failure sets `life.error`.
   *
   * @example await life.jumpTo(1_000_000)
   */
  jumpTo(generation: number, options?: JumpToOptions): Promise<void>;
  /** Cancels the jump in progress, and leaves the world as it was before the jump. */
  cancelJump(): void;
  /** Clears the error of the last failed action. An error caused by invalid options remains. */
  dismissError(): void;
}

const ignoreEvent = (count?: number | EventLike) =>
  (count as EventLike | undefined)?.preventDefault ? undefined : (count as number | undefined);

/**
 * Copies the cells, because the edit may have to wait for a load. A value that is not iterable is
 * left for the reducer to reject.
 */
const copyCells = (cells: Iterable<Cell>) =>
  cells?.[Symbol.iterator] ? [...cells] : (cells as Cell[]);

export function createLifeMethods(
  { getState, dispatch, load, queue, callbacks }: Game<LifeGameState, LifeGameAction>,
  jumps: ReturnType<typeof createJumps>,
): LifeMethods {
  let pauses = 0;
  const enqueue = (action: LifeAction) => queue.add(() => dispatch(action));

  /** Shows an action's effect at once, and repeats it after any actions that are waiting. */
  function dispatchNow(action: LifeAction) {
    dispatch(action);
    if (queue.isWaiting()) enqueue(action);
  }
  function setRunning(running: boolean) {
    if (!running) pauses++;
    dispatchNow({ type: running ? "play" : "pause" });
  }

  /** Steps one generation at a time while callbacks listen, until one pauses, loads or goes back. */
  function step(generations = 1) {
    const [{ loaded }, earlierPauses] = [getState(), pauses];
    for (; generations > 1 && Number.isSafeInteger(generations); generations--) {
      if (!callbacks.needEveryGeneration()) break;
      const { generation } = getState().world;
      callbacks.advance({ type: "step" });
      const state = getState();
      const isReplaced = state.loaded !== loaded || state.jumping || queue.isWaiting();
      if (isReplaced || state.world.generation <= generation || pauses > earlierPauses) return;
    }
    callbacks.advance({ type: "step", generations });
  }

  return {
    play: () => setRunning(true),
    pause: () => setRunning(false),
    toggle: () => setRunning(!getState().running),
    setSpeed: (speed) => dispatch({ type: "setSpeed", speed }),
    dismissError: () => dispatch({ type: "dismissError" }),
    cancelJump: () => dispatchNow({ type: "cancelJump" }),
    load,
    step: (generations) => queue.add(() => step(ignoreEvent(generations))),
    back: (generations) => queue.add(() => jumps.back(ignoreEvent(generations))),
    rewind: () => enqueue({ type: "rewind" }),
    reset: () => enqueue({ type: "reset" }),
    clear: () => enqueue({ type: "clear" }),
    configure: (options) => enqueue({ type: "configure", options }),
    set: (cells, state, options) =>
      enqueue({ type: "set", cells: copyCells(cells), state, merge: options?.merge }),
    undo: () => enqueue({ type: "undo" }),
    redo: () => enqueue({ type: "redo" }),
    jumpTo: (generation, options) =>
      new Promise((resolve) =>
        queue.add(() => resolve(jumps.jumpTo(generation, options)), resolve),
      ),
  };
}
