import { createWorldWith } from "../core/create/create-world-with.js";
import type { Engine } from "../core/create/engine.js";
import { PLAIN_ENGINE } from "../core/create/plain-engine.js";
import type { WorldOptions } from "../core/create/world-options.js";
import { fail, quote, type LifeError } from "../core/errors.js";
import type { Cell } from "../core/rect.js";
import type { World } from "../core/world/world.js";

/** The options of `life.load`, which describe the world that a game starts with. */
export interface LoadOptions extends WorldOptions {
  /**
   * The number of generations to run before the board is first drawn. A number that would block the
   * page is an error: use `life.jumpTo` to go that far. Defaults to 0.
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
  /** @internal The world before `startAt` was applied. Cell ages are counted from this world. */
  readonly start?: World;
}

/** The options of the component that owns a game, in the form that the game keeps. */
export interface HostOptions {
  /** A new object means a new load. */
  readonly load: LoadOptions;
  /** Undefined if the given speed is invalid. */
  readonly speed?: number;
  readonly loop?: number;
  readonly autoPlay?: boolean | "visible";
  /** Whether playback waits while no board on screen shows the game. */
  readonly needsViewer?: boolean;
  /** Whether nothing on screen depends on the generation, so that a still life need not be stepped on time. */
  readonly mayIdle?: boolean;
  /** What a background has measured and is to show. Other games have none. */
  readonly layout?: object;
}

export interface LoadAction {
  type: "load";
  options: LoadOptions;
  /** Whether these are the component's own options, and not those of a call to `load`. */
  fromProps?: boolean;
  /** The plain one unless given. `lifeReducer` always uses the full one. */
  engine?: Engine;
}

export type GameAction =
  | { type: "play" | "pause" | "toggle" | "dismissError" }
  | { type: "autoPlay"; on: boolean }
  | { type: "setSpeed"; speed: number }
  | { type: "step"; generations?: number }
  | { type: "set"; cells: readonly Cell[]; state: number; merge?: boolean }
  | LoadAction
  /** Holds a load back while its code is fetched, and carries it out when that has arrived. */
  | { type: "defer"; load: LoadAction }
  | { type: "resume"; load: LoadAction; engine: Engine }
  /** The clock's result. It is ignored if the world has changed since the clock read it. */
  | { type: "tick"; from: World; to: World }
  /** The clock has passed the end of the loop. */
  | { type: "loop"; from: World }
  /** The clock could not go on. */
  | { type: "halt"; error: LifeError }
  /** Records the options that have been applied. */
  | { type: "recordOptions"; options: HostOptions }
  /** A board has started or stopped showing the game. */
  | { type: "countViewer"; change: 1 | -1; seen?: boolean };

/** A game with no history, which is all that a standalone board keeps. */
export interface GameState {
  /** The current world. */
  readonly world: World;
  /** The first world of this run. */
  readonly origin: World;
  /** The world as it was loaded. */
  readonly resetWorld: World;
  /** Null until a load has succeeded. */
  readonly loaded: Loaded | null;
  /** Whether the game is playing. */
  readonly running: boolean;
  /** Whether autoplay applies. Only a change of it starts or stops the game. */
  readonly autoPlay: boolean;
  /** The playback speed in generations per second. */
  readonly speed: number;
  /** Counts the times that the world was replaced by other means than stepping forward. */
  readonly runId: number;
  /** The run that was paused for being too slow. If the user resumes it, it is not paused again. */
  readonly haltedRunId?: number;
  /** Why the component's options could not be loaded, until something else is. */
  readonly optionsError: LifeError | null;
  /** Why the last action failed. */
  readonly actionError: LifeError | null;
  /** The load that waits for its code. */
  readonly pendingLoad: LoadAction | null;
  readonly hostOptions?: HostOptions;
  /** The number of boards that show the game and are not known to be off screen. */
  readonly viewers: number;
  /** Whether any of those boards has ever been on screen. */
  readonly seen: boolean;
}

export const DEFAULT_SPEED = 10;

/** A game before its first load. */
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
  pendingLoad: null,
  viewers: 0,
  seen: false,
});

export function checkSpeed(speed: number): number {
  if (typeof speed === "number" && speed >= 0) return speed;
  fail("invalid-option", `speed must be 0 or more generations a second, not ${quote(speed)}.`);
}
