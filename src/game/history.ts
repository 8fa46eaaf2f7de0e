// State changes that start a new run or move within the current run.
import { checkInteger } from "../core/checks.js";
import { runToEnd } from "../core/task.js";
import type { World } from "../core/world/world.js";
import { replayTo } from "./replay.js";
import { replaceWorld } from "./game-reducer.js";
import type { LifeGameState } from "./life-game-state.js";
import { pushSnapshot, type Snapshot } from "./undo-stack.js";

/** Starts a new run at `world`. */
export const restart = (state: LifeGameState, world: World): LifeGameState => ({
  ...moveWithinRun(state, [world]),
  origin: world,
});

/** Replaces the checkpoints of the current run, and makes the last of them the current world. */
export const moveWithinRun = (
  state: LifeGameState,
  checkpoints: readonly World[],
): LifeGameState => ({
  ...replaceWorld(state, checkpoints.at(-1)!),
  checkpoints,
  jumping: null,
  editing: false,
});

/** Starts a new run at `world`, and adds an undo step. */
export const restartUndoably = (state: LifeGameState, world: World): LifeGameState => ({
  ...restart(state, world),
  undoStack: state.loaded ? pushSnapshot(state.undoStack, snapshotOf(state)) : state.undoStack,
  redoStack: [],
  loaded: state.loaded ?? { options: {} },
  // If nothing was loaded before, the options error is cleared, because it would hide the new
  // world.
  optionsError: state.loaded && state.optionsError,
});

const snapshotOf = ({
  world,
  origin,
  checkpoints,
  resetWorld,
  loaded,
  resetLoaded,
}: LifeGameState): Snapshot => ({
  world,
  origin,
  earliest: checkpoints[0]!,
  resetWorld,
  loaded,
  resetLoaded,
});

type StackName = "undoStack" | "redoStack";

export function undoOrRedo(state: LifeGameState, from: StackName, to: StackName): LifeGameState {
  const snapshot = state[from].at(-1);
  if (!snapshot) return state;
  const { earliest, ...rest } = snapshot;
  return {
    // The generations between these two worlds are recomputed when they are needed.
    ...moveWithinRun(state, [...new Set([earliest, snapshot.world])]),
    ...rest,
    running: false,
    [from]: state[from].slice(0, -1),
    // No size limit applies here, because one snapshot leaves the stacks for each that enters.
    [to]: [...state[to], snapshotOf(state)],
  };
}

export function goBack(state: LifeGameState, generations = 1): LifeGameState {
  checkInteger("The number of generations", generations);
  const checkpoints = runToEnd(replayTo(state.checkpoints, state.world.generation - generations));
  return { ...moveWithinRun(state, checkpoints), running: false };
}

/**
 * Returns the worlds from which any generation of the run can be computed, even one before a jump.
 */
export const wholeRun = ({ origin, checkpoints }: LifeGameState) =>
  checkpoints[0]!.generation > origin.generation ? [origin, ...checkpoints] : checkpoints;

export const seek = (state: LifeGameState, generation: number): LifeGameState =>
  moveWithinRun(state, runToEnd(replayTo(wholeRun(state), generation)));

export const rewind = (state: LifeGameState): LifeGameState => ({
  ...moveWithinRun(state, [state.origin]),
  running: false,
});
