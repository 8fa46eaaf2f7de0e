import { createWorldWith } from "../core/create/create-world-with.js";
import type { Engine } from "../core/create/engine.js";
import { PLAIN_ENGINE } from "../core/create/plain-engine.js";
import type { WorldOptions } from "../core/create/world-options.js";
import { fail, quote, type LifeError } from "../core/errors.js";
import type { Cell } from "../core/rect.js";
import type { BaseWorld } from "../core/world/base-world.js";
import type { World } from "../core/world/world.js";
import type { Subscribe } from "./listeners.js";

/** The options of `life.load`, which describe the world that a game starts with. */
export interface LoadOptions extends WorldOptions {
  /**
   * The number of generations to run before the board is first drawn. Defaults to 0. A number that
   * would block the page is an error. To go that far, use `jump` or `life.jumpTo`.
   */
  startAt?: number;
}

/** Describes the most recent load. Each load creates a new object. */
export interface Loaded {
  /** The pattern's name from the catalog or from its file, if it has one. */
  readonly name?: string;
  /** The options that were loaded. */
  readonly options: LoadOptions;
  /**
   * @internal Set if the pattern asks for the `fit` camera, or is larger than both its window and
   * the largest default window.
   */
  readonly needsFit?: true;
  /** @internal Set if this load continues the previous world, as in a controlled board. */
  readonly continues?: true;
  /** @internal Checkpoints from the world before `startAt` was applied, up to the loaded world. */
  readonly checkpoints?: readonly BaseWorld[];
}

/** The options of the component that owns a game, in the form in which the game stores them. */
export interface HostOptions {
  /** The game loads again whenever this object's identity changes. */
  readonly load: LoadOptions;
  /** Undefined if the given speed is invalid. */
  readonly speed?: number;
  readonly loop?: number;
  readonly autoPlay?: boolean | "visible";
  /** Whether playback waits until a board on screen shows the game. */
  readonly needsViewer?: boolean;
  /**
   * Whether nothing on screen shows the generation number, so that a world that no longer changes
   * can be stepped less often.
   */
  readonly mayIdle?: boolean;
  /** A background's measurements and content. Other games have no layout. */
  readonly layout?: object;
}

export interface LoadAction {
  type: "load";
  options: LoadOptions;
  /** Whether the options come from the component's props instead of a call to `load`. */
  fromProps?: boolean;
  /** Defaults to the plain engine. The game of `useLife` always uses the full engine. */
  engine?: Engine;
}

export type GameAction =
  | { type: "play" | "pause" | "toggle" | "dismissError" }
  | { type: "autoPlay"; on: boolean }
  | { type: "setSpeed"; speed: number }
  | { type: "step"; generations?: number }
  | { type: "set"; cells: readonly Cell[]; state: number; merge?: boolean }
  | LoadAction
  /**
   * Playback has computed a world. The action is ignored if the current world is no longer `from`.
   * `seconds` is the time since the clock's last tick.
   */
  | { type: "tick"; from: World; to: World; seconds?: number }
  /** Playback has passed the end of the loop. */
  | { type: "loop"; from: World }
  /** Playback has stopped because of an error. */
  | { type: "halt"; error: LifeError }
  /** Records the options that have been applied. */
  | { type: "recordOptions"; options: HostOptions }
  /** A board has started or stopped showing the game. */
  | { type: "countViewer"; change: 1 | -1; seen?: boolean };

/** The state of a game without history. A standalone board keeps only this state. */
export interface GameState {
  /** The current world. */
  readonly world: World;
  /** The first world of the current run. */
  readonly origin: World;
  /** The world as it was loaded. */
  readonly resetWorld: World;
  /** The most recent load, or `null` until a load has succeeded. */
  readonly loaded: Loaded | null;
  /** Whether the game is playing. */
  readonly running: boolean;
  /** Whether autoplay is active. The game starts or stops only when this value changes. */
  readonly autoPlay: boolean;
  /** The playback speed in generations per second. */
  readonly speed: number;
  /** Increases whenever the world changes by any means other than stepping forward. */
  readonly runId: number;
  /** The run that was paused for being too slow. If the user resumes it, it is not paused again. */
  readonly haltedRunId?: number;
  /** The error from loading the component's options. The next successful load clears it. */
  readonly optionsError: LifeError | null;
  /** The error of the last action, if it failed. */
  readonly actionError: LifeError | null;
  readonly hostOptions?: HostOptions;
  /** The number of boards that show the game and are not known to be off screen. */
  readonly viewers: number;
  /** Whether a board that shows the game has ever been on screen. */
  readonly seen: boolean;
}

/** Holds the only copy of a game's state. */
export interface Store<State, Action> {
  readonly getState: () => State;
  /** Applies an action synchronously, and then notifies the listeners. */
  readonly dispatch: (action: Action) => void;
  readonly subscribe: Subscribe;
}

/** Counts a board as showing the game, until the returned function is called. */
export type AddViewer = (seen: boolean) => () => void;

export const DEFAULT_SPEED = 10;

/** Returns the state of a game before its first load. */
export const createBlankGame = (world: World = createWorldWith(PLAIN_ENGINE)): GameState => ({
  world,
  origin: world,
  resetWorld: world,
  loaded: null,
  running: false,
  autoPlay: false,
  speed: DEFAULT_SPEED,
  runId: 0,
  optionsError: null,
  actionError: null,
  viewers: 0,
  seen: false,
});

export function checkSpeed(speed: number): number {
  if (typeof speed === "number" && speed >= 0) return speed;
  fail("invalid-option", `speed must be 0 or more generations per second, not ${quote(speed)}.`);
}
