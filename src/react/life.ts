import type { SyntheticEvent } from "react";
import type { LifeError } from "../core/errors.js";
import type { Cell } from "../core/rect.js";
import type { World } from "../core/world/world.js";
import type { Loaded, LoadOptions } from "../game/game-state.js";
import type { ConfigureOptions, Jumping } from "../game/life-state.js";
import type { JumpToOptions } from "./hooks/use-jump.js";
import type { AddViewer } from "./hooks/use-viewers.js";
import type { BoardEngine } from "./modules/board-engine.js";

/** A life's methods. They keep their identity, and on bad input they set `error` and do not throw. */
export interface LifeActions {
  play(): void;
  pause(): void;
  /** Plays if paused, and pauses if playing. */
  toggle(): void;
  /** Goes forward by so many generations, or by one if given none or an event. */
  step(generations?: number | SyntheticEvent): void;
  /** Pauses, and goes back by one generation or so many, as far as the last load, edit or jump. A long way back is made as a jump is, and shows in `jumping`. */
  back(generations?: number | SyntheticEvent): void;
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
  /** Puts cells in a state: 0 dead, 1 alive, or any dying one that the rule has. With `merge`, it shares the last edit's undo step. */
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

/** A running game, as `useLife` returns it. Pass it to components as `life`. */
export interface Life extends LifeActions {
  readonly world: World;
  /** The first world of this run, where `rewind` goes. Each load, edit or `configure` makes a new one. */
  readonly origin: World;
  readonly generation: number;
  readonly population: number;
  readonly running: boolean;
  /** Generations a second. */
  readonly speed: number;
  /** The generation after which play starts again, if there is one. */
  readonly loop?: number;
  /** Why the last action failed, until the next good one, or else what is wrong with the options. */
  readonly error: LifeError | null;
  /** What was last loaded, or null if the first options were bad. */
  readonly loaded: Loaded | null;
  /** The jump that is under way, if any. */
  readonly jumping: Jumping | null;
  /** Whether `error` is an action's, which `dismissError` would end. */
  readonly canDismissError: boolean;
  readonly canBack: boolean;
  readonly canUndo: boolean;
  readonly canRedo: boolean;
  /** @internal How a board gets its cameras without importing them. */
  readonly engine?: BoardEngine;
  /** @internal Pauses and goes to any generation of the run: at once if it is near, and else by a jump. */
  readonly seek?: (generation: number) => void;
  /** @internal Present under `autoPlay: "visible"`. */
  readonly addViewer?: AddViewer;
}
