// State changes that start a new run or move within the current run.
import { checkInteger } from "../core/checks.js";
import { runToEnd } from "../core/work.js";
import type { World } from "../core/world/world.js";
import { replayTo } from "./checkpoints.js";
import { replaceWorld } from "./game-reducer.js";
import type { LifeState } from "./life-state.js";
import { pushSnapshot, type Snapshot } from "./undo-stack.js";

/** Starts a new run at `world`. */
export const restart = (state: LifeState, world: World): LifeState => ({
  ...moveWithinRun(state, [world]),
  origin: world,
});

/** Replaces the checkpoints of the current run, and makes the last of them the current world. */
export const moveWithinRun = (state: LifeState, checkpoints: readonly World[]): LifeState => ({
  ...replaceWorld(state, checkpoints.at(-1)!),
  checkpoints,
  jumping: null,
  editing: false,
});

/** Starts a new run at `world`, and adds an undo step. */
export const restartUndoably = (state: LifeState, world: World): LifeState => ({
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
}: LifeState): Snapshot => ({
  world,
  origin,
  earliest: checkpoints[0]!,
  resetWorld,
  loaded,
  resetLoaded,
});

type StackName = "undoStack" | "redoStack";

export function undoOrRedo(state: LifeState, from: StackName, to: StackName): LifeState {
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

export function goBack(state: LifeState, generations = 1): LifeState {
  checkInteger("The number of generations", generations);
  const checkpoints = runToEnd(replayTo(state.checkpoints, state.world.generation - generations));
  return { ...moveWithinRun(state, checkpoints), running: false };
}

/**
 * Returns the worlds from which any generation of the run can be computed, even one before a jump.
 */
export const wholeRun = ({ origin, checkpoints }: LifeState) =>
  checkpoints[0]!.generation > origin.generation ? [origin, ...checkpoints] : checkpoints;

export const seek = (state: LifeState, generation: number): LifeState =>
  moveWithinRun(state, runToEnd(replayTo(wholeRun(state), generation)));

export const rewind = (state: LifeState): LifeState => ({
  ...moveWithinRun(state, [state.origin]),
  running: false,
});
