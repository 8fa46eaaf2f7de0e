import { checkInteger } from "../core/checks.js";
import { FULL_ENGINE } from "../core/create/full-engine.js";
import { jump, type JumpOptions } from "../core/create/jump.js";
import { hashLife } from "../core/create/load-hashlife.js";
import { fail, LifeError } from "../core/errors.js";
import { runInSlices, type WorkOptions } from "../core/work.js";
import type { World } from "../core/world/world.js";
import { isQuickReplay, checkpointsUpTo, replayTo } from "./checkpoints.js";
import { wholeRun } from "./history.js";
import type { LifeAction, LifeState } from "./life-state.js";
import type { Store } from "./store.js";

/** Going back replays at most this many generations, and jumps over those before them. */
const MAX_REPLAYED_GENERATIONS = 1024;

/** The options of `life.jumpTo`. */
export type JumpToOptions = Pick<JumpOptions, "maxMemory">;

/** Computes a generation from a state. Returns the checkpoints to keep, with the result last. */
type JumpWork = (from: LifeState, options: WorkOptions) => Promise<World[]>;

/**
 * Returns the methods that may work asynchronously: `jumpTo`, and `back` and `seek` over long
 * distances.
 */
export function createJumps({ getState, dispatch, subscribe }: Store<LifeState, LifeAction>) {
  /** The controller of the latest jump. It also identifies that jump to the reducer. */
  let current: AbortController | undefined;
  let isStopped = false;

  async function runJump(generation: number, work: JumpWork): Promise<void> {
    if (isStopped) return;
    current?.abort();
    const ticket = (current = new AbortController());
    const isDropped = () => !getState().jumping || getState().ticket !== ticket;
    dispatch({ type: "jumpStart", ticket, generation });

    const { pendingLoad } = getState();
    if (pendingLoad) {
      // If this fetch fails, the pending load reports the error.
      await hashLife.load().then(
        () => dispatch({ type: "resume", load: pendingLoad, engine: FULL_ENGINE }),
        () => dispatch({ type: "jumpEnd", ticket, result: null }),
      );
    }
    if (isDropped()) return;

    const from = getState();
    const unsubscribe = subscribe(() => isDropped() && ticket.abort());
    const end = await work(from, {
      signal: ticket.signal,
      onProgress: (progress) => dispatch({ type: "jumpProgress", ticket, progress }),
    }).then(
      (past) => ({ result: past.pop()!, origin: from.origin, past }),
      (error) => ({ result: ticket.signal.aborted ? null : asLifeError(error) }),
    );
    unsubscribe();
    dispatch({ type: "jumpEnd", ticket, ...end });
  }

  const jumpTo = (generation: number, options?: JumpToOptions) =>
    runJump(generation, async (from, control) => {
      const start = latestWorldUpTo(from, generation);
      return [await jump(start, generation - start.generation, { ...options, ...control })];
    });

  function seek(generation: number): void {
    dispatch({ type: "pause" });
    if (isQuickReplay(wholeRun(getState()), generation)) dispatch({ type: "seek", generation });
    else void jumpTo(generation);
  }

  function back(generations = 1): void {
    const { world, checkpoints, jumping, pendingLoad } = getState();
    // A second press counts from the generation that the first press is going to.
    const generation = Math.min(world.generation, jumping?.generation ?? Infinity) - generations;
    const isCount = Number.isInteger(generations) && generations >= 0;
    if (!isCount || pendingLoad) return dispatch({ type: "back", generations });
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

  /** Enables jumps. The returned function cancels the running jump and disables later ones. */
  function start() {
    isStopped = false;
    return () => {
      isStopped = true;
      current?.abort();
    };
  }

  return { jumpTo, seek, back, start };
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

function latestWorldUpTo({ origin, checkpoints }: LifeState, generation: number): World {
  checkInteger("The generation", generation);
  return (
    [origin, ...checkpoints].findLast((world) => world.generation <= generation) ??
    fail(
      "invalid-option",
      `Cannot go to generation ${generation}, because the world was loaded or changed at generation ${origin.generation}. Undo or reset first.`,
    )
  );
}
