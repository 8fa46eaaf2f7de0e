import { stretchesOf, type Sample, type Series } from "../../view/chart/series.js";

interface CurveProps {
  series: Series;
  color: string;
  /** Percentages of the plot, from its top left. */
  xOf(generation: number): number;
  yOf(population: number): number;
}

const LINE = {
  strokeWidth: 1.5,
  strokeLinecap: "round",
  strokeLinejoin: "round",
  vectorEffect: "non-scaling-stroke",
} as const;

/** A shaded line where the population is known, and a dotted one across each jump. */
export function Curve({ series, color, xOf, yOf }: CurveProps) {
  const through = (samples: readonly Sample[]) =>
    `M${samples.map((each) => `${xOf(each.generation)} ${yOf(each.population)}`).join(" ")}`;
  const stretches = stretchesOf(series);
  const areas = stretches.map((each) => `${through(each)}V100H${xOf(each[0].generation)}z`);
  const jumps = stretches
    .slice(1)
    .map((next, index) => through([stretches[index]!.at(-1)!, next[0]]));
  return (
    <svg viewBox="0 0 100 100" preserveAspectRatio="none" overflow="visible" fill="none">
      <path d={areas.join("")} fill={color} opacity={0.14} />
      <path d={stretches.map(through).join("")} stroke={color} {...LINE} />
      {jumps.length > 0 && (
        <path d={jumps.join("")} stroke={color} strokeDasharray="0 4" {...LINE} />
      )}
    </svg>
  );
}
