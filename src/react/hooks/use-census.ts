"use client";
import { useEffect, useMemo } from "react";
import { attempt } from "../../core/attempt.js";
import { withinBudget } from "../../core/budget.js";
import type { LifeError } from "../../core/errors.js";
import { censusAsync, takeCensus, type CensusEntry } from "../../core/objects/census.js";
import type { World } from "../../core/world/world.js";
import { useDerivedState } from "./use-derived-state.js";
import { useLatest } from "./use-latest.js";

/** A census, and the world that it was taken of. */
export interface WorldCensus {
  readonly world: World;
  /** Empty if there is an `error`, as under a B0 rule. */
  readonly entries: readonly CensusEntry[];
  readonly error?: LifeError;
}

/** A census of so few cells, that is done in so few steps and at so low a cost, is taken within the render. */
const FEW_CELLS = 1000;
const FEW_STEPS = 850;
const LOW_COST = 7e6;

function quickCensus(world: World): WorldCensus | undefined {
  if (world.population > FEW_CELLS) return;
  const { value: entries, error } = attempt(() => {
    const task = withinBudget(LOW_COST, takeCensus(world));
    for (let step = 0; step < FEW_STEPS; step++) {
      const { done, value } = task.next();
      if (done) return value;
    }
  });
  return error ? { world, entries: [], error } : entries && { world, entries };
}

/**
 * The latest census of a world, taken in slices so that the page stays responsive. Until that of a
 * new world is done, it is the one before.
 *
 * @param pause The milliseconds between two censuses, for a world that is playing.
 * @example const { entries = [] } = useCensus(life.world, 500) ?? {};
 */
export function useCensus(world: World | undefined, pause = 0): WorldCensus | undefined {
  const [sample, setSample] = useDerivedState(world, (previous) => (pause ? previous : world));
  const quick = useMemo(() => sample && quickCensus(sample), [sample]);
  const [last, setLast] = useDerivedState(quick, (previous) => quick ?? previous);

  useEffect(() => {
    if (!sample || quick) return;
    const controller = new AbortController();
    censusAsync(sample, controller).then(
      (entries) => setLast({ world: sample, entries }),
      (error: LifeError) =>
        controller.signal.aborted || setLast({ world: sample, entries: [], error }),
    );
    return () => controller.abort();
  }, [sample, quick, setLast]);

  const getWorld = useLatest(world);
  const isDue = sample !== world && (!sample || last?.world === sample);
  useEffect(() => {
    if (!isDue) return;
    const timer = setTimeout(() => setSample(getWorld()), pause);
    return () => clearTimeout(timer);
  }, [isDue, sample, pause, getWorld, setSample]);
  return last;
}
