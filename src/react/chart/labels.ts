/** What the chart shows, with the numbers already written out. */
interface ChartSummary {
  /** The first and the last generation. */
  from: string;
  to: string;
  /** The population at the last generation, and its extremes since the first. */
  now: string;
  lowest: string;
  highest: string;
  /** Whether some generations were left out, so that the true extremes may lie beyond these. */
  sampled: boolean;
}

/** The words of `PopulationChart`. */
export interface PopulationChartLabels {
  /** The titles of the axes. */
  generation: string;
  population: string;
  /** Stands after the title while some generations are left out. */
  sampled: string;
  /** The text alternative. */
  chart(summary: ChartSummary): string;
}

export const CHART_LABELS: PopulationChartLabels = {
  generation: "Generation",
  population: "Population",
  sampled: "sampled",
  chart: ({ from, to, now, lowest, highest, sampled }) =>
    from === to
      ? `Population chart: ${now} at generation ${to}`
      : `Population chart, generations ${from} to ${to}${sampled ? ", sampled" : ""}: now ${now}, lowest ${lowest}, highest ${highest}`,
};
