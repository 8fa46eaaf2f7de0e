import { useEffect, useState } from "react";
import { asBaseWorld } from "../../core/world/base-world.js";
import type { World } from "../../core/world/world.js";
import { record, samplesBetween, type Series } from "../../view/chart/series.js";
import { useDerivedState } from "../hooks/use-derived-state.js";
import type { Life } from "../use-life.js";

/**
 * Returns the population of each generation since the last load. Generations that were skipped
 * between two renders are recomputed if that is cheap. Otherwise they are left out, and `sampled`
 * is true.
 */
export function useSeries(life: Life) {
  // The latest series of each run, keyed by the run's first world. Undo and redo return to an
  // earlier run, and its series is then restored from here.
  const [runs] = useState(() => new WeakMap<World, SeriesState>());
  const [state] = useDerivedState(
    () => startSeries(life),
    (last) => {
      if (last.world === life.world) return last;
      const earlier = [last.origin !== life.origin && runs.get(life.origin), last].find(
        (each) => each && each.loaded === life.loaded,
      );
      return earlier ? extendSeries(earlier, life) : startSeries(life);
    },
  );
  useEffect(() => void runs.set(state.origin, state), [runs, state]);
  const { series, firstGap } = state;
  return { series, sampled: firstGap < Infinity };
}

const startSeries = ({ world, origin, loaded, generation, population }: Life) => ({
  world,
  origin,
  loaded,
  series: [{ generation, population }] as Series,
  /** The last generation before the first gap in the samples, or `Infinity` if there is no gap. */
  firstGap: Infinity,
});

type SeriesState = ReturnType<typeof startSeries>;

function extendSeries(last: SeriesState, life: Life) {
  const next = startSeries(life);
  const skips = life.generation > last.world.generation + 1;
  const between = skips
    ? last.origin === life.origin &&
      samplesBetween(asBaseWorld(last.world), asBaseWorld(life.world))
    : [];
  const firstGap = Math.min(last.firstGap, between ? Infinity : last.world.generation);
  const series = record(last.series, ...(between || []), ...next.series);
  return { ...next, series, firstGap: firstGap < life.generation ? firstGap : Infinity };
}
