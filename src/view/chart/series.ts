import { BaseWorld } from "../../core/world/base-world.js";

export interface Sample {
  readonly generation: number;
  readonly population: number;
}

/** Samples in order of generation. */
export type Series = readonly [Sample, ...Sample[]];

export const MAX_SAMPLES = 400;
/** Each keeps two samples, so thinning about halves a full series. */
const SPANS = MAX_SAMPLES / 4;

/** Ends a series with some samples. Those that it had from their first generation on are dropped. */
export function record(series: readonly Sample[], ...added: Sample[]): Series {
  const samples = [
    ...series.filter(({ generation }) => generation < added[0]!.generation),
    ...added,
  ];
  return (samples.length > MAX_SAMPLES ? thin(samples) : samples) as readonly Sample[] as Series;
}

export const lowestOf = (samples: readonly Sample[]) =>
  samples.reduce((best, each) => (each.population < best.population ? each : best));

export const highestOf = (samples: readonly Sample[]) =>
  samples.reduce((best, each) => (each.population > best.population ? each : best));

/** The parts of a series between its jumps: gaps of many generations, and of much of its length. */
export function stretchesOf(series: Series): Series[] {
  const longestGap = Math.max(50, (series.at(-1)!.generation - series[0].generation) / 10);
  const stretches: [Sample, ...Sample[]][] = [];
  series.forEach((sample, index) => {
    const gap = sample.generation - (series[index - 1]?.generation ?? -Infinity);
    if (gap > longestGap) stretches.push([sample]);
    else stretches.at(-1).push(sample);
  });
  return stretches;
}

/** Keeps the ends, and the extremes of each equal span of generations, so that no peak is lost. */
function thin(samples: Sample[]): Sample[] {
  const [first, last] = [samples[0]!, samples.at(-1)];
  const length = (last.generation - first.generation) / SPANS;
  const spans: Sample[][] = [];
  for (const sample of samples) {
    (spans[Math.floor((sample.generation - first.generation) / length)] ??= []).push(sample);
  }
  const kept = new Set([
    first,
    last,
    ...spans.flatMap((span) => [lowestOf(span), highestOf(span)]),
  ]);
  return samples.filter((sample) => kept.has(sample));
}

/** The most work to spend on one gap: about 5 ms, in the units of `BaseWorld.cost`. */
const MAX_WORK = 600_000;

/** The population in each generation between two worlds of one run, unless that is too much work. */
export function samplesBetween(earlier: BaseWorld, later: BaseWorld): Sample[] | undefined {
  const missing = later.generation - earlier.generation - 1;
  if (missing * Math.max(earlier.frameCost, later.frameCost) > MAX_WORK) return;
  const samples: Sample[] = [];
  for (let [world, work] = [earlier, 0]; samples.length < missing;) {
    if ((work += world.frameCost) > 2 * MAX_WORK) return;
    world = world.step();
    samples.push({ generation: world.generation, population: world.population });
  }
  return samples;
}
