import { useEffect, useMemo } from "react";
import { attempt } from "../../core/attempt.js";
import { runInSlices } from "../../core/run-in-slices.js";
import { withinBudget, type Task } from "../../core/task.js";
import { LifeError } from "../../core/errors.js";
import type { World } from "../../core/world/world.js";
import { afterDelay } from "../../view/clock.js";
import { useDerivedState } from "./use-derived-state.js";
import { useLatest } from "./use-latest.js";

/** A way to analyze a world, such as taking its census. */
export interface Analysis<Value, Answer extends { world: World }> {
  readonly createTask: (world: World) => Task<Value>;
  readonly toAnswer: (world: World, value?: Value, error?: LifeError) => Answer;
}

/** An analysis that stays within all three of these limits runs synchronously during the render. */
const MAX_SYNC_CELLS = 1000;
const MAX_SYNC_STEPS = 850;
const MAX_SYNC_COST = 7e6;

function answerQuickly<Value, Answer extends { world: World }>(
  { createTask, toAnswer }: Analysis<Value, Answer>,
  world: World,
): Answer | undefined {
  if (world.population > MAX_SYNC_CELLS) return;
  const { value, error } = attempt(() => {
    const task = withinBudget(MAX_SYNC_COST, createTask(world));
    for (let step = 0; step < MAX_SYNC_STEPS; step++) {
      const { done, value } = task.next();
      if (done) return value;
    }
  });
  return error || value ? toAnswer(world, value, error) : undefined;
}

/**
 * Returns the latest result of an analysis. An expensive analysis runs in slices after the render.
 * When `world` changes, the next analysis starts `pauseMs` after the previous one has finished.
 */
export function useAnalysis<Value, Answer extends { world: World }>(
  analysis: Analysis<Value, Answer>,
  world: World | undefined,
  pauseMs: number,
): Answer | undefined {
  const [sample, setSample] = useDerivedState(world, (previous) => (pauseMs ? previous : world));
  const quick = useMemo(() => sample && answerQuickly(analysis, sample), [analysis, sample]);
  const [last, setLast] = useDerivedState(quick, (previous) => quick ?? previous);

  useEffect(() => {
    if (!sample || quick) return;
    const controller = new AbortController();
    runInSlices(analysis.createTask(sample), controller).then(
      (value) => setLast(analysis.toAnswer(sample, value)),
      (error: LifeError) =>
        controller.signal.aborted || setLast(analysis.toAnswer(sample, undefined, error)),
    );
    return () => controller.abort();
  }, [analysis, sample, quick, setLast]);

  const getWorld = useLatest(world);
  const isDue = sample !== world && (!sample || last?.world === sample);
  useEffect(() => {
    if (!isDue) return;
    return afterDelay(pauseMs, () => setSample(getWorld()));
  }, [isDue, sample, pauseMs, getWorld, setSample]);
  return last;
}
