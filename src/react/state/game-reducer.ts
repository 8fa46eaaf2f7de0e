import { fail, quote, type LifeError } from "../../core/errors.js";
import { fillsEmptySpace } from "../../core/rules/rule.js";
import { inside } from "../../core/worlds/base-world.js";
import { assembleWorld, patternOfText } from "../../core/worlds/assemble-world.js";
import { runAhead } from "../../core/worlds/run-ahead.js";
import { isWorld, type WorldOptions } from "../../core/worlds/world-options.js";
import type { World } from "../../core/worlds/world.js";
import { cameras } from "../../view/camera/modes.js";
import { attempt } from "../attempt.js";

/** What `life.load` takes. */
export interface LoadOptions extends WorldOptions {
  /** Generations to run before the first picture. For far ones, use `life.jumpTo`. */
  startAt?: number;
}

/** What was last loaded. It is a new object after each load. */
export interface Loaded {
  /** The pattern's name: its catalogue name, or the one in its file. */
  readonly name?: string;
  readonly options: LoadOptions;
}

/** A game with no history, which is all that a standalone board keeps. */
export interface GameState {
  readonly world: World;
  /** Null until a load has succeeded. */
  readonly loaded: Loaded | null;
  readonly running: boolean;
  /** Whether autoplay applies. Only a change of it starts or stops the game. */
  readonly autoPlay?: boolean;
  readonly speed: number;
  /** Why the last action failed, until it is put right or the world is replaced. */
  readonly error: LifeError | null;
  readonly failedAction?: { type: string };
  /** Counts the times that the world was replaced by other means than stepping forward. */
  readonly run: number;
}

export type GameAction =
  | { type: "play" | "pause" | "toggle" }
  | { type: "autoPlay"; on: boolean }
  | { type: "setSpeed"; speed: number }
  | { type: "load"; options: LoadOptions }
  | { type: "step"; generations?: number }
  /** The clock's result. It is ignored if the world has changed since the clock read it. */
  | { type: "tick"; from: World; to: World };

export const DEFAULT_SPEED = 10;

const flashes = (world: World) => fillsEmptySpace(inside(world).setup.rule);

export function createGameState({
  speed = DEFAULT_SPEED,
  ...options
}: LoadOptions & { speed?: number }): GameState {
  const blank = {
    world: assembleWorld(),
    loaded: null,
    running: false,
    speed: DEFAULT_SPEED,
    error: null,
    run: 0,
  };
  const state = gameReducer(blank, { type: "load", options });
  return gameReducer(state, { type: "setSpeed", speed });
}

export function gameReducer<State extends GameState>(state: State, action: GameAction): State {
  return keepingErrors(state, action, () => {
    switch (action.type) {
      case "play":
      case "pause":
      case "toggle": {
        const running = action.type === "toggle" ? !state.running : action.type === "play";
        return running === state.running ? state : { ...state, running };
      }
      case "autoPlay":
        if (action.on === !!state.autoPlay) return state;
        return {
          ...state,
          autoPlay: action.on,
          running: action.on && (state.running || !flashes(state.world)),
        };
      case "setSpeed": {
        const { value: speed = state.speed, error = null } = attempt(() =>
          checkSpeed(action.speed),
        );
        // Another action's error is not this one's to replace.
        if (state.error && state.failedAction?.type !== "setSpeed") return { ...state, speed };
        return { ...state, speed, error, failedAction: action };
      }
      case "load":
        return load(state, action.options ?? {});
      case "step":
        return {
          ...state,
          world: state.world.step(action.generations),
          error: lastingError(state),
        };
      case "tick":
        return state.running && action.from === state.world
          ? { ...state, world: action.to }
          : state;
    }
  });
}

/** Runs a change. If the input was bad, the state stays as it was and holds the error. */
export function keepingErrors<State extends GameState>(
  state: State,
  action: { type: string },
  change: () => State,
): State {
  const { value, error } = attempt(change);
  return value ?? { ...state, error, failedAction: action };
}

/** A good action ends an error, unless that is why nothing has been loaded. */
const lastingError = ({ loaded, error }: GameState) => (loaded ? null : error);

/** Starts a new run from another world. A rule that flashes waits until someone asks it to play. */
export function replaceWorld<State extends GameState>(state: State, world: World): State {
  const running = state.running && (flashes(state.world) || !flashes(world));
  return { ...state, world, running, error: lastingError(state), run: state.run + 1 };
}

function load<State extends GameState>(state: State, options: LoadOptions): State {
  const pattern =
    typeof options.pattern === "string" ? patternOfText(options.pattern) : options.pattern;
  const world = runAhead(assembleWorld({ ...options, pattern }), options.startAt ?? 0);
  // A World given as the pattern brings its own code, but not the cameras that draw it.
  if (world.edges === "infinite") cameras.get();
  const name = isWorld(pattern) ? undefined : pattern?.name;
  return { ...replaceWorld(state, world), loaded: { name, options }, error: null };
}

function checkSpeed(speed: number): number {
  if (typeof speed === "number" && speed >= 0) return speed;
  fail("invalid-option", `speed must be 0 or more generations a second, not ${quote(speed)}.`);
}
