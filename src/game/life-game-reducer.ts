import { attempt } from "../core/attempt.js";
import { configureWorld } from "../core/create/configure-world.js";
import { FULL_ENGINE } from "../core/create/full-engine.js";
import { LifeError } from "../core/errors.js";
import { runsOfCells } from "../core/patterns/runs.js";
import type { Cell } from "../core/rect.js";
import { asBaseWorld } from "../core/world/base-world.js";
import { addCheckpoint } from "../core/world/checkpoints.js";
import type { World } from "../core/world/world.js";
import { gameReducer, isCurrent, perform, startOfLoop } from "./game-reducer.js";
import type { GameState, LoadAction } from "./game-state.js";
import {
  goBack,
  moveWithinRun,
  restart,
  restartUndoably,
  rewind,
  seek,
  undoOrRedo,
} from "./history.js";
import type { ConfigureOptions } from "./life-action.js";
import type { LifeGameAction, LifeGameState } from "./life-game-state.js";

/**
 * Returns the error to show. An action's error is newer and takes priority, unless invalid options
 * are the reason that nothing is loaded.
 */
export const errorToShow = (
  { loaded, actionError, optionsError }: GameState,
  badOptions = optionsError,
) => (loaded ? (actionError ?? badOptions) : (badOptions ?? actionError));

/** The reducer of `useLife`. It adds a history, undo and jumps to `gameReducer`. */
export function lifeGameReducer(state: LifeGameState, action: LifeGameAction): LifeGameState {
  switch (action.type) {
    case "load":
      return load(state, action);
    case "rewind":
      return perform(state, rewind);
    case "reset":
      return perform(state, reset);
    case "clear":
      return perform(state, clear);
    case "configure":
      return perform(state, (state) => configure(state, action.options));
    case "set":
      return perform(state, (state) => edit(state, action.cells, action.state, action.merge));
    case "undo":
      return perform(state, (state) => undoOrRedo(state, "undoStack", "redoStack"));
    case "redo":
      return perform(state, (state) => undoOrRedo(state, "redoStack", "undoStack"));
    case "back":
      return perform(state, (state) => goBack(state, action.generations));
    case "seek":
      return perform(state, (state) => seek(state, action.generation));
    case "loop": {
      if (!isCurrent(state, action)) return state;
      const start = startOfLoop(state);
      return start === state.origin ? restart(state, start) : reset(state);
    }
    case "jumpProgress":
      return { ...state, jumping: action.jumping, actionError: null };
    case "jumpEnd":
      return action.result instanceof LifeError
        ? { ...state, jumping: null, actionError: action.result }
        : moveWithinRun(state, action.result);
    case "cancelJump":
      return state.jumping ? { ...state, jumping: null } : state;
    default: {
      const next = gameReducer(state, action);
      if (next.world === state.world) return next;
      return { ...next, checkpoints: addCheckpoint(state.checkpoints, next.world), jumping: null };
    }
  }
}

function load(state: LifeGameState, action: LoadAction): LifeGameState {
  const next = gameReducer(state, { ...action, engine: FULL_ENGINE });
  if (next.runId === state.runId) return next;
  const { world, loaded } = next;
  return {
    ...restartUndoably(state, world),
    loaded,
    resetWorld: world,
    resetLoaded: loaded,
    optionsError: null,
    actionError: null,
  };
}

function reset(state: LifeGameState): LifeGameState {
  if (state.world === state.resetWorld || !state.loaded) return restart(state, state.resetWorld);
  return { ...restartUndoably(state, state.resetWorld), loaded: state.resetLoaded ?? state.loaded };
}

function clear(state: LifeGameState): LifeGameState {
  const setup = { ...asBaseWorld(state.world).setup, generation: 0 };
  const empty = FULL_ENGINE.store(setup, runsOfCells([]));
  return { ...restartUndoably(state, empty), loaded: { options: {} } };
}

function edit(
  state: LifeGameState,
  cells: readonly Cell[],
  value: number,
  merge = false,
): LifeGameState {
  const world = state.world.set(cells, value);
  if (!cells.length) return state;
  return { ...(merge && state.editing ? restart : restartUndoably)(state, world), editing: true };
}

function configure(state: LifeGameState, options: ConfigureOptions): LifeGameState {
  const configured = (pattern: World) => configureWorld(asBaseWorld(pattern), { ...options });
  const next = restartUndoably(state, configured(state.world));
  // If the loaded world does not fit the new board, `reset` returns to the configured world
  // instead.
  const { value: resetWorld = next.world } = attempt(() => configured(state.resetWorld));
  return { ...next, resetWorld };
}
