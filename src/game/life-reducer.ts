import { attempt } from "../core/attempt.js";
import { createWorldWith } from "../core/create/create-world-with.js";
import { FULL_ENGINE } from "../core/create/full-engine.js";
import { runsOfCells } from "../core/patterns/runs.js";
import type { Cell } from "../core/rect.js";
import { asBaseWorld } from "../core/world/base-world.js";
import type { World } from "../core/world/world.js";
import { addCheckpoint } from "./checkpoints.js";
import { gameReducer, isCurrent, perform, startOfLoop } from "./game-reducer.js";
import { DEFAULT_SPEED, errorToShow, SETTINGS } from "./game-state.js";
import type { LoadAction, LoadOptions } from "./game-state.js";
import { goBack, restart, restartUndoably, rewind, seek, undoOrRedo } from "./history.js";
import { jumpReducer } from "./jump-reducer.js";
import { blankLife, type ConfigureOptions, type LifeAction, type LifeState } from "./life-state.js";

/**
 * The first state for {@link lifeReducer}. Bad options give an empty world and an `error`.
 *
 * @example useReducer(lifeReducer, { pattern: "glider" }, createLifeState)
 */
export function createLifeState({
  speed = DEFAULT_SPEED,
  ...options
}: LoadOptions & { speed?: number } = {}): LifeState {
  const state = lifeReducer(blankLife(), { type: "load", options, fromProps: true });
  return lifeReducer(state, { type: "setSpeed", speed });
}

/**
 * The pure reducer behind `useLife`, for use with a store of your own. It has no clock: dispatch
 * `{ type: "step" }` to advance. Bad input leaves the world as it was and sets `error`. An action
 * that is not its own leaves the state as it is.
 */
export function lifeReducer(state: LifeState, action: LifeAction): LifeState {
  const next =
    state.pendingLoad && waitsForLoad(action)
      ? { ...state, pendingActions: [...state.pendingActions, action] }
      : reduce(state, action);
  if (next === state) return state;
  return { ...next, error: errorToShow(next) };
}

/** Whatever acts on the world waits for a pending load, unless it is a newer load. */
const waitsForLoad = ({ type }: LifeAction) =>
  !["load", "defer", "resume", "tick", "loop", ...SETTINGS].includes(type);

function reduce(state: LifeState, action: LifeAction): LifeState {
  switch (action.type) {
    case "load":
      return load({ ...state, pendingActions: [] }, action);
    case "defer":
      return { ...gameReducer({ ...state, pendingActions: [] }, action), jumping: null };
    case "resume":
      if (action.load !== state.pendingLoad) return state;
      return state.pendingActions.reduce(
        reduce,
        load({ ...state, pendingActions: [] }, action.load),
      );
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
      if (state.jumping || !isCurrent(state, action)) return state;
      const start = startOfLoop(state);
      return start === state.origin ? restart(state, start) : reset(state);
    }
    case "jumpStart":
    case "jumpProgress":
    case "jumpEnd":
    case "cancelJump":
      return jumpReducer(state, action);
    default: {
      if (action.type === "tick" && (state.jumping || state.pendingLoad)) return state;
      const next = gameReducer(state, action);
      if (next.world === state.world) return next;
      return { ...next, checkpoints: addCheckpoint(state.checkpoints, next.world), jumping: null };
    }
  }
}

function load(state: LifeState, action: LoadAction): LifeState {
  const next = gameReducer(state, { ...action, engine: FULL_ENGINE });
  if (next.runId === state.runId) return next;
  const { world, loaded } = next;
  return {
    ...restartUndoably(state, world),
    loaded,
    resetWorld: world,
    resetLoaded: loaded,
    pendingLoad: null,
    optionsError: null,
    actionError: null,
  };
}

function reset(state: LifeState): LifeState {
  if (state.world === state.resetWorld || !state.loaded) return restart(state, state.resetWorld);
  return { ...restartUndoably(state, state.resetWorld), loaded: state.resetLoaded ?? state.loaded };
}

function clear(state: LifeState): LifeState {
  const setup = { ...asBaseWorld(state.world).setup, generation: 0 };
  const empty = FULL_ENGINE.store(setup, runsOfCells([]));
  return { ...restartUndoably(state, empty), loaded: { options: {} } };
}

function edit(state: LifeState, cells: readonly Cell[], value: number, merge = false): LifeState {
  const world = state.world.set(cells, value);
  if (!cells.length) return state;
  return { ...(merge && state.editing ? restart : restartUndoably)(state, world), editing: true };
}

function configure(state: LifeState, options: ConfigureOptions): LifeState {
  const configured = (pattern: World) => createWorldWith(FULL_ENGINE, { ...options, pattern });
  const next = restartUndoably(state, configured(state.world));
  // If the first world does not fit the new board, reset comes back to this one.
  const { value: resetWorld = next.world } = attempt(() => configured(state.resetWorld));
  return { ...next, resetWorld };
}
