import { asBaseWorld } from "../../core/world/base-world.js";
import { samplesBetween } from "../../view/chart/sample-between.js";
import { record, type Series } from "../../view/chart/series.js";
import { useDerivedState } from "../hooks/use-derived-state.js";
import type { Life } from "../use-life.js";

/**
 * The population since the last load. Generations that fell between two renders are computed again
 * where that is cheap. Otherwise they are left out, and the series is `sampled`.
 */
export function useSeries(life: Life) {
  const [{ series, firstGap }] = useDerivedState(
    () => startSeries(life),
    (last) =>
      last.world === life.world
        ? last
        : last.loaded === life.loaded
          ? extendSeries(last, life)
          : startSeries(life),
  );
  return { series, sampled: firstGap < Infinity };
}

const startSeries = ({ world, origin, loaded, generation, population }: Life) => ({
  world,
  origin,
  loaded,
  series: [{ generation, population }] as Series,
  /** The generation after which samples are missing for the first time. */
  firstGap: Infinity,
});

function extendSeries(last: ReturnType<typeof startSeries>, life: Life) {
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
