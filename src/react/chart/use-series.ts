import { useState } from "react";
import { record, type Series } from "../../view/chart/series.js";
import type { Life } from "../life.js";

/** The population at the generations that have been rendered since the last load. */
export function useSeries({ world, loaded, generation, population }: Life): Series {
  const sample = { generation, population };
  const [seen, setSeen] = useState({ world, loaded, series: [sample] as Series });
  if (seen.world === world) return seen.series;
  const series = record(seen.loaded === loaded ? seen.series : [], sample);
  setSeen({ world, loaded, series });
  return series;
}
