import { checkInteger } from "../../core/checks.js";
import { LifeError } from "../../core/errors.js";
import type { Cell } from "../../core/rect.js";
import { inside } from "../../core/worlds/base-world.js";
import { buildWorld } from "../../core/worlds/build-world.js";
import type { WorldOptions } from "../../core/worlds/world-options.js";
import { emptied } from "../../core/worlds/emptied.js";
import type { World } from "../../core/worlds/world.js";
import { attempt } from "../attempt.js";
import { installExtras } from "../extras/install.js";
import { addCheckpoint, rewind } from "./checkpoints.js";
import { createGameState, gameReducer, keepingErrors, replaceWorld } from "./game-reducer.js";
import type { GameAction, GameState, LoadOptions } from "./game-reducer.js";
import { pushSnapshot, type Snapshot } from "./undo-stack.js";

/** What `life.configure` takes: the world's options, but for its cells. */
export type ConfigureOptions = Omit<WorldOptions, "pattern">;

/** A jump that is under way. */
export interface Jumping {
  /** Where it is going. */
  readonly generation: number;
  /** From 0 to 1. */
  readonly progress: number;
}

/** What {@link lifeReducer} keeps. Read `world`, `running`, `speed` and `error`; the rest may change. */
export interface LifeState extends GameState, Snapshot {
  readonly checkpoints: readonly World[];
  readonly undoStack: readonly Snapshot[];
  readonly redoStack: readonly Snapshot[];
  /** Whether the last undoable action was an edit, which another may join. */
  readonly editing: boolean;
  /** The world of the last load or edit. Jumps into the past depart from it. */
  readonly origin: World;
  readonly jumping: Jumping | null;
  /** The ticket of the last jump that was started, whether or not it is still under way. */
  readonly ticket?: object;
}

/** What {@link lifeReducer} takes. The types are named after the methods of `useLife`. */
export type LifeAction =
  | GameAction
  | { type: "reset" | "clear" | "undo" | "redo" | "cancelJump" }
  | { type: "back"; generations?: number }
  | { type: "configure"; options: ConfigureOptions }
  | { type: "set"; cells: readonly Cell[]; state: number; merge?: boolean }
  /** A jump's reports carry its ticket, and are ignored once another action has overtaken it. */
  | { type: "jumpStart"; ticket: object; generation: number }
  | { type: "jumpProgress"; ticket: object; progress: number }
  | { type: "jumpEnd"; ticket: object; result: World | LifeError | null };

/**
 * The first state for {@link lifeReducer}. Bad options give an empty world and an `error`.
 *
 * @example useReducer(lifeReducer, { pattern: "glider" }, createLifeState)
 */
export function createLifeState(options: LoadOptions & { speed?: number } = {}): LifeState {
  installExtras();
  const game = createGameState(options);
  const history = { checkpoints: [game.world], undoStack: [], redoStack: [], editing: false };
  return {
    ...game,
    ...history,
    start: game.world,
    loadedAtStart: game.loaded,
    origin: game.world,
    jumping: null,
  };
}

/**
 * The pure reducer behind `useLife`, for use with a store of your own. It has no clock: dispatch
 * `{ type: "step" }` to advance. Bad input leaves the world as it was and sets `error`.
 */
export function lifeReducer(state: LifeState, action: LifeAction): LifeState {
  return keepingErrors(state, action, () => {
    switch (action.type) {
      case "load": {
        const next = gameReducer(state, action);
        if (next.run === state.run) return next;
        return {
          ...undoable(state, next.world),
          loaded: next.loaded,
          loadedAtStart: next.loaded,
          start: next.world,
        };
      }
      case "reset":
        if (state.world === state.start || !state.loaded) return restart(state, state.start);
        return { ...undoable(state, state.start), loaded: state.loadedAtStart ?? state.loaded };
      case "clear":
        return { ...undoable(state, emptied(inside(state.world))), loaded: { options: {} } };
      case "configure":
        return configure(state, action.options);
      case "set":
        return edit(state, action.cells, action.state, action.merge);
      case "undo":
        return travel(state, "undoStack", "redoStack");
      case "redo":
        return travel(state, "redoStack", "undoStack");
      case "back": {
        const generations = checkInteger("The number of generations", action.generations ?? 1);
        const checkpoints = rewind(state.checkpoints, state.world.generation - generations);
        return {
          ...restart(state, checkpoints.at(-1)!),
          origin: state.origin,
          checkpoints,
          running: false,
        };
      }
      case "jumpStart":
        return {
          ...state,
          ticket: action.ticket,
          jumping: { generation: action.generation, progress: 0 },
        };
      case "jumpProgress":
        if (!state.jumping || state.ticket !== action.ticket) return state;
        return { ...state, jumping: { ...state.jumping, progress: action.progress } };
      case "jumpEnd":
        if (!state.jumping || state.ticket !== action.ticket) return state;
        if (!action.result) return { ...state, jumping: null };
        if (!(action.result instanceof LifeError))
          return { ...restart(state, action.result), origin: state.origin };
        return { ...state, jumping: null, error: action.result, failedAction: action };
      case "cancelJump":
        return { ...state, jumping: null };
      default: {
        if (action.type === "tick" && state.jumping) return state;
        const next = gameReducer(state, action);
        if (next.world === state.world) return next;
        return {
          ...next,
          checkpoints: addCheckpoint(state.checkpoints, next.world),
          jumping: null,
        };
      }
    }
  });
}

function restart(state: LifeState, world: World): LifeState {
  return {
    ...replaceWorld(state, world),
    origin: world,
    checkpoints: [world],
    jumping: null,
    editing: false,
  };
}

function undoable(state: LifeState, world: World): LifeState {
  const undoStack = state.loaded ? pushSnapshot(state.undoStack, state) : state.undoStack;
  return {
    ...restart(state, world),
    undoStack,
    redoStack: [],
    error: null,
    loaded: state.loaded ?? { options: {} },
  };
}

function edit(state: LifeState, cells: readonly Cell[], value: number, merge = false): LifeState {
  const world = state.world.set(cells, value);
  if (!cells.length) return state;
  return { ...(merge && state.editing ? restart : undoable)(state, world), editing: true };
}

function configure(state: LifeState, options: ConfigureOptions): LifeState {
  const next = undoable(state, buildWorld({ ...options, pattern: state.world }));
  // If the first world does not fit the new board, reset comes back to this one.
  const { value: start = next.world } = attempt(() =>
    buildWorld({ ...options, pattern: state.start }),
  );
  return { ...next, start };
}

type StackName = "undoStack" | "redoStack";

function travel(state: LifeState, from: StackName, to: StackName): LifeState {
  const snapshot = state[from].at(-1);
  if (!snapshot) return state;
  return {
    ...restart(state, snapshot.world),
    ...snapshot,
    running: false,
    [from]: state[from].slice(0, -1),
    [to]: pushSnapshot(state[to], state),
  };
}
