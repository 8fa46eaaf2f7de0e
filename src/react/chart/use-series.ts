import { useState } from "react";
import { asBaseWorld } from "../../core/world/base-world.js";
import { samplesBetween } from "../../view/chart/sample-between.js";
import { record, type Series } from "../../view/chart/series.js";
import type { Life } from "../life.js";

/**
 * The population since the last load. Generations that fell between two renders are computed again
 * where that is cheap. Otherwise they are left out, and the series is `sampled`.
 */
export function useSeries({ world, origin, loaded, generation, population }: Life) {
  const sample = { generation, population };
  const first = { world, origin, loaded, series: [sample] as Series, firstGap: Infinity };
  const [seen, setSeen] = useState(first);

  function extend() {
    const skips = generation > seen.world.generation + 1;
    const sameRun = seen.origin === origin;
    const between = !skips
      ? []
      : sameRun && samplesBetween(asBaseWorld(seen.world), asBaseWorld(world));
    const firstGap = Math.min(seen.firstGap, between ? Infinity : seen.world.generation);
    const series = record(seen.series, ...(between || []), sample);
    return { ...first, series, firstGap: firstGap < generation ? firstGap : Infinity };
  }

  const now = seen.world === world ? seen : seen.loaded === loaded ? extend() : first;
  if (now !== seen) setSeen(now);
  return { series: now.series, sampled: now.firstGap < Infinity };
}
