import { runWithin, type Task } from "../../core/task.js";
import type { BaseWorld } from "../../core/world/base-world.js";
import { stepped } from "../../core/world/stepped.js";

export interface Sample {
  readonly generation: number;
  readonly population: number;
}

/** Samples in order of generation. */
export type Series = readonly [Sample, ...Sample[]];

export const MAX_SAMPLES = 400;
/** Thinning keeps two samples from each span, so it roughly halves a full series. */
const SPANS = MAX_SAMPLES / 4;

/**
 * Appends samples to a series. Existing samples at or after the first added generation are dropped.
 */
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

/**
 * Splits a series where the game jumped, which is at each gap of over 50 generations and over a
 * tenth of the series.
 */
export function stretchesOf(series: Series): Series[] {
  const longestGap = Math.max(50, (series.at(-1)!.generation - series[0].generation) / 10);
  const stretches: [Sample, ...Sample[]][] = [];
  series.forEach((sample, index) => {
    const gap = sample.generation - (series[index - 1]?.generation ?? -Infinity);
    if (gap > longestGap) stretches.push([sample]);
    else stretches.at(-1)!.push(sample);
  });
  return stretches;
}

/**
 * Reduces a series to its ends and to the minimum and maximum of each span, so that no peak is
 * lost.
 */
function thin(samples: Sample[]): Sample[] {
  const [first, last] = [samples[0]!, samples.at(-1)!];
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

/** The budget for filling one gap, which is about 5 ms. */
const MAX_COST = 600_000;

/**
 * Returns a sample for each generation between two worlds of one run, or `undefined` if that is too
 * much work.
 */
export function samplesBetween(earlier: BaseWorld, later: BaseWorld): Sample[] | undefined {
  const missing = later.generation - earlier.generation - 1;
  if (missing * Math.max(earlier.frameCost, later.frameCost) > MAX_COST) return;
  // The generations in between may cost more than those at the ends.
  return runWithin(2 * MAX_COST, takeSamples(earlier, missing));
}

function* takeSamples(world: BaseWorld, count: number): Task<Sample[]> {
  const samples: Sample[] = [];
  while (samples.length < count) {
    world = yield* stepped(world);
    samples.push({ generation: world.generation, population: world.population });
  }
  return samples;
}
