import { checkInteger } from "../core/checks.js";
import { jump, type JumpOptions } from "../core/create/jump.js";
import { fail, LifeError } from "../core/errors.js";
import { runInSlices, type WorkOptions } from "../core/run-in-slices.js";
import type { World } from "../core/world/world.js";
import { checkpointsUpTo } from "../core/world/checkpoints.js";
import { isQuickReplay, replayTo } from "./replay.js";
import { wholeRun } from "./history.js";
import type { Game } from "./game.js";
import type { LifeGameAction, LifeGameState } from "./life-game-state.js";

/** Going back replays at most this many generations, and jumps over those before them. */
const MAX_REPLAYED_GENERATIONS = 1024;

/** The options of `life.jumpTo`. */
export type JumpToOptions = Pick<JumpOptions, "maxMemory">;

/** Computes a generation from a state. Returns the checkpoints to keep, with the result last. */
type JumpWork = (from: LifeGameState, options: WorkOptions) => Promise<World[]>;

/**
 * Returns the methods that may work asynchronously: `jumpTo`, and `back` and `seek` over long
 * distances.
 */
export function createJumps(game: Game<LifeGameState, LifeGameAction>) {
  const { getState, dispatch, subscribe, callbacks } = game;
  let current: AbortController | undefined;
  let isStopped = false;

  /** @param end Dispatches the result, unless the jump has been canceled. */
  async function runJump(generation: number, work: JumpWork, end = dispatch): Promise<void> {
    if (isStopped) return;
    current?.abort();
    const controller = (current = new AbortController());
    // A changed prop replaces the world without notifying, so the state is checked before each use.
    const isWanted = () => (getState().jumping || controller.abort(), !controller.signal.aborted);
    const showProgress = (progress: number) =>
      dispatch({ type: "jumpProgress", jumping: { generation, progress } });
    showProgress(0);

    const unsubscribe = subscribe(isWanted);
    const result = await work(getState(), {
      signal: controller.signal,
      onProgress: (progress) => isWanted() && showProgress(progress),
    }).catch(asLifeError);
    unsubscribe();
    if (isWanted()) end({ type: "jumpEnd", result });
  }

  const computeGeneration =
    (generation: number, options?: JumpToOptions): JumpWork =>
    async (from, control) => {
      const start = latestWorldUpTo(from, generation);
      return [await jump(start, generation - start.generation, { ...options, ...control })];
    };

  const jumpTo = (generation: number, options?: JumpToOptions) =>
    runJump(generation, computeGeneration(generation, options), callbacks.advance);

  function seek(generation: number): void {
    dispatch({ type: "pause" });
    if (isQuickReplay(wholeRun(getState()), generation)) dispatch({ type: "seek", generation });
    else void runJump(generation, computeGeneration(generation));
  }

  function back(generations = 1): void {
    const { world, checkpoints, jumping } = getState();
    // A second press counts from the generation that the first press is going to.
    const generation = Math.min(world.generation, jumping?.generation ?? Infinity) - generations;
    const isCount = Number.isInteger(generations) && generations >= 0;
    if (!isCount) return dispatch({ type: "back", generations });
    if (isQuickReplay(checkpoints, generation))
      return dispatch({ type: "back", generations: world.generation - generation });
    dispatch({ type: "pause" });
    void runJump(generation, async ({ checkpoints }, control) => {
      const earlier = checkpointsUpTo(checkpoints, generation);
      const start = earlier.at(-1)!;
      // After fast playback, checkpoints can be too far apart to step from one to the next.
      const toSkip = generation - start.generation - MAX_REPLAYED_GENERATIONS;
      if (toSkip > 0) earlier.push(await jump(start, toSkip, control));
      return runInSlices(
        replayTo(earlier, generation),
        toSkip > 0 ? { signal: control.signal } : control,
      );
    });
  }

  /** Cancels the running jump and those that are waiting, and disables jumps until `start`. */
  function stop() {
    isStopped = true;
    current?.abort();
    game.queue.clear();
  }

  return { jumpTo, seek, back, start: () => void (isStopped = false), stop };
}

/**
 * The promise of `jumpTo` never rejects, so even an error from the JavaScript engine must become
 * `life.error`.
 */
const asLifeError = (error: unknown) =>
  error instanceof LifeError
    ? error
    : new LifeError(
        "out-of-memory",
        `The jump failed (${String(error)}). Try an earlier generation or a lower maxMemory.`,
      );

function latestWorldUpTo({ origin, checkpoints }: LifeGameState, generation: number): World {
  checkInteger("The generation", generation);
  return (
    [origin, ...checkpoints].findLast((world) => world.generation <= generation) ??
    fail(
      "invalid-option",
      `Cannot go to generation ${generation}, because the world was loaded or changed at generation ${origin.generation}. Undo or reset first.`,
    )
  );
}
