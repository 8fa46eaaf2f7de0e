import { attempt } from "../core/attempt.js";
import { configureWorld } from "../core/create/configure-world.js";
import { FULL_ENGINE } from "../core/create/full-engine.js";
import { LifeError } from "../core/errors.js";
import { runsOfCells } from "../core/patterns/runs.js";
import type { Cell } from "../core/rect.js";
import { asBaseWorld } from "../core/world/base-world.js";
import type { World } from "../core/world/world.js";
import { addCheckpoint } from "./checkpoints.js";
import { gameReducer, isCurrent, perform, startOfLoop } from "./game-reducer.js";
import { DEFAULT_SPEED, type GameState, type LoadAction, type LoadOptions } from "./game-state.js";
import {
  goBack,
  moveWithinRun,
  restart,
  restartUndoably,
  rewind,
  seek,
  undoOrRedo,
} from "./history.js";
import { createBlankLife } from "./life-state.js";
import type { ConfigureOptions, JumpAction, LifeAction, LifeState } from "./life-state.js";
import { sameContent } from "./same-content.js";

/**
 * Creates the initial state for {@link lifeReducer}. If the options are invalid, the state has an
 * empty world and its `error` is set.
 *
 * @example const [state, dispatch] = useReducer(lifeReducer, { pattern: "glider" }, createLifeState)
 */
export function createLifeState({
  speed = DEFAULT_SPEED,
  ...options
}: LoadOptions & { speed?: number } = {}): LifeState {
  const state = lifeReducer(createBlankLife(), { type: "load", options, fromProps: true });
  return lifeReducer(state, { type: "setSpeed", speed });
}

/**
 * The pure reducer behind `useLife`, for use with `useReducer` or your own store. It has no timer:
 * dispatch `{ type: "step" }` to advance the world. An invalid action leaves the world unchanged
 * and sets `error`. An action of an unknown type is ignored.
 *
 * @example const next = lifeReducer(createLifeState({ pattern: "glider" }), { type: "step" })
 */
export function lifeReducer(state: LifeState, action: LifeAction): LifeState {
  const next =
    state.pendingLoad && !IMMEDIATE_ACTIONS.has(action.type)
      ? { ...state, pendingActions: [...state.pendingActions, action] }
      : reduce(state, action);
  if (next === state) return state;
  return { ...next, error: errorToShow(next) };
}

/**
 * Returns the error to show. An action's error is newer and takes priority, unless invalid options
 * are the reason that nothing is loaded.
 */
export const errorToShow = (
  { loaded, actionError, optionsError }: GameState,
  badOptions = optionsError,
) => (loaded ? (actionError ?? badOptions) : (badOptions ?? actionError));

/** The actions that do not wait for a pending load. */
const IMMEDIATE_ACTIONS = new Set<LifeAction["type"]>([
  ...(["load", "defer", "resume", "tick", "loop"] as const),
  ...(["play", "pause", "toggle", "autoPlay", "setSpeed", "dismissError"] as const),
  ...(["recordOptions", "countViewer"] as const),
]);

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
      return reduceJump(state, action);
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
  const configured = (pattern: World) => configureWorld(asBaseWorld(pattern), { ...options });
  const next = restartUndoably(state, configured(state.world));
  // If the loaded world does not fit the new board, `reset` returns to the configured world
  // instead.
  const { value: resetWorld = next.world } = attempt(() => configured(state.resetWorld));
  return { ...next, resetWorld };
}

function reduceJump(state: LifeState, action: JumpAction): LifeState {
  if (action.type === "jumpStart") {
    const jumping = { generation: action.generation, progress: 0 };
    return { ...state, jumping, ticket: action.ticket, actionError: null };
  }
  if (!state.jumping) return state;
  if (action.type === "cancelJump") return { ...state, jumping: null };
  if (action.ticket !== state.ticket) return state;
  if (action.type === "jumpProgress") {
    return { ...state, jumping: { ...state.jumping, progress: action.progress } };
  }

  const { result, origin = state.origin, past = [] } = action;
  if (result instanceof LifeError) return { ...state, jumping: null, actionError: result };
  // The origins are compared by content, because React may replay actions and create equal worlds.
  const belongsHere = result && sameContent(origin, state.origin);
  return belongsHere ? moveWithinRun(state, [...past, result]) : { ...state, jumping: null };
}
