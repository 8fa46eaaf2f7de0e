import { attempt } from "../core/attempt.js";
import { MAX_DEFAULT_WINDOW } from "../core/create/choose-board.js";
import { createWorldWith, resolvePattern } from "../core/create/create-world-with.js";
import { PLAIN_ENGINE } from "../core/create/plain-engine.js";
import { runAhead } from "../core/create/run-ahead.js";
import { sameBoard } from "../core/rules/board.js";
import { fillsEmptySpace } from "../core/rules/rule.js";
import { asBaseWorld, type BaseWorld } from "../core/world/base-world.js";
import { isWorld, type World } from "../core/world/world.js";
import {
  checkSpeed,
  type GameAction,
  type GameState,
  type LoadAction,
  type Loaded,
} from "./game-state.js";
import { sameContent } from "./same-content.js";

/** The reducer of a standalone board, on which the other games build. */
export function gameReducer<State extends GameState>(state: State, action: GameAction): State {
  switch (action.type) {
    case "play":
    case "pause":
    case "toggle": {
      const running = action.type === "toggle" ? !state.running : action.type === "play";
      return perform(state, (state) => (running === state.running ? state : { ...state, running }));
    }
    case "autoPlay": {
      if (action.on === state.autoPlay) return state;
      const running = action.on && (state.running || !flashes(state.world));
      return { ...state, autoPlay: action.on, running };
    }
    case "dismissError":
      return state.actionError ? { ...state, actionError: null } : state;
    case "setSpeed":
      return perform(state, (state) => ({ ...state, speed: checkSpeed(action.speed) }));
    case "step":
      return perform(state, (state) => ({ ...state, world: state.world.step(action.generations) }));
    case "set":
      return perform(state, (state) =>
        beginRun(state, state.world.set(action.cells, action.state)),
      );
    case "load":
      return load(state, action);
    case "tick":
      return isCurrent(state, action) ? { ...state, world: action.to } : state;
    case "loop":
      return isCurrent(state, action) ? beginRun(state, startOfLoop(state)) : state;
    case "halt":
      return { ...state, running: false, actionError: action.error, haltedRunId: state.runId };
    case "recordOptions":
      return { ...state, hostOptions: action.options };
    case "countViewer":
      return {
        ...state,
        viewers: state.viewers + action.change,
        seen: state.seen || !!action.seen,
      };
    default:
      return state;
  }
}

/**
 * Whether a `tick` or `loop` action still applies: the game is running and its world is unchanged.
 */
export const isCurrent = (state: GameState, { from }: { from: World }) =>
  state.running && from === state.world;

/** Runs a user's action. Success clears `actionError`. Failure sets it and changes nothing else. */
export function perform<State extends GameState>(
  state: State,
  change: (state: State) => State,
): State {
  const { value, error } = attempt(() =>
    change(state.actionError ? { ...state, actionError: null } : state),
  );
  return value ?? { ...state, actionError: error };
}

const flashes = (world: World) => fillsEmptySpace(asBaseWorld(world).setup.rule);

/** Replaces the world and increments `runId`. Switching to a rule that flashes pauses the game. */
export function replaceWorld<State extends GameState>(state: State, world: World): State {
  const running = state.running && (flashes(state.world) || !flashes(world));
  return { ...state, world, running, runId: state.runId + 1 };
}

export const beginRun = <State extends GameState>(state: State, world: World): State => ({
  ...replaceWorld(state, world),
  origin: world,
});

/**
 * Returns the world at which a loop restarts. An edit in mid-game is not used as the start, because
 * that loop could be only one generation long.
 */
export const startOfLoop = ({ origin, resetWorld }: GameState) =>
  origin.generation > resetWorld.generation ? resetWorld : origin;

function load<State extends GameState>(state: State, action: LoadAction): State {
  const { engine = PLAIN_ENGINE, fromProps } = action;
  const options = action.options ?? {};
  const before = fromProps ? state.loaded : null;
  const startAt = options.startAt ?? 0;

  function createStart(): [BaseWorld[], Omit<Loaded, "options">] {
    const pattern = resolvePattern(engine, options.pattern, options.rule);
    const start = createWorldWith(engine, { ...options, pattern });
    const { board } = asBaseWorld(state.world).setup;
    const continues =
      isWorld(pattern) && isWorld(before?.options.pattern) && sameBoard(board, start.setup.board);
    const { name, view, width = 0, height = 0 } = isWorld(pattern) ? {} : { ...pattern };
    const needsFit =
      view === "fit" ||
      (Math.max(width, height) > MAX_DEFAULT_WINDOW &&
        (width > start.width || height > start.height));
    return [
      // The view compares boards by identity, so the previous board object is reused.
      [continues ? start.withSetup({ ...start.setup, board }) : start],
      { name, ...(needsFit && { needsFit }), ...(continues && { continues }) },
    ];
  }
  const { value: next, error } = attempt(() => {
    // If only `startAt` has changed, the checkpoints of the previous load still apply.
    const [known, facts] =
      before?.checkpoints && sameContent({ ...before.options, startAt }, { ...options, startAt })
        ? [before.checkpoints, { ...before, continues: undefined }]
        : createStart();
    const checkpoints = runAhead(known, startAt);
    const world = checkpoints.at(-1)!;
    // Apps compare and serialize `loaded`, so the checkpoints are not enumerable.
    const loaded = Object.defineProperty({ ...facts, options }, "checkpoints", {
      value: checkpoints,
    });
    return { ...beginRun(state, world), resetWorld: world, loaded };
  });
  return next
    ? { ...next, optionsError: null, actionError: null }
    : { ...state, [fromProps ? "optionsError" : "actionError"]: error };
}
