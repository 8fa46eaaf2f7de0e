import fc from "fast-check";
import { expect, test } from "vitest";
import { axisOver, writeTicks } from "../../../src/view/chart/axis.js";
import { MAX_SAMPLES, record } from "../../../src/view/chart/series.js";

test("a long series is thinned evenly, and keeps its ends and its extremes", () => {
  const outliers = { 777: 5000, 9001: 2 };
  let [series, longest] = [[], 0];
  for (let generation = 0; generation <= 20_000; generation++) {
    series = record(series, {
      generation,
      population: outliers[generation] ?? 100 + (generation % 7),
    });
    longest = Math.max(longest, series.length);
  }
  expect(longest).toBe(MAX_SAMPLES);
  const generations = series.map(({ generation }) => generation);
  expect(generations).toEqual(expect.arrayContaining([0, 777, 9001, 20_000]));
  expect(Math.max(...generations.slice(1).map((each, at) => each - generations[at]))).toBeLessThan(
    600,
  );
});

test("recording an earlier generation removes the later samples", () => {
  const sample = (generation, population) => ({ generation, population });
  const series = [sample(0, 5), sample(1, 6), sample(2, 7)];
  expect(record(series, sample(1, 9))).toEqual([sample(0, 5), sample(1, 9)]);
});

test("an axis covers any range in a few integer steps", () => {
  const count = fc.oneof(fc.nat(30), fc.nat(), fc.maxSafeNat());
  const property = fc.property(count, count, (a, b) => {
    const [min, max] = [Math.min(a, b), Math.max(a, b)];
    const { ticks, percentOf } = axisOver(min, max, 5);
    expect(ticks.length).toBeLessThanOrEqual(6);
    expect(ticks.every(Number.isInteger)).toBe(true);
    expect(percentOf(min)).toBeGreaterThanOrEqual(0);
    expect(percentOf(max)).toBeLessThanOrEqual(100);
  });
  fc.assert(property, { seed: 6 });
  expect(axisOver(0, 319, 4).ticks).toEqual([0, 100, 200, 300, 400]);
  expect(axisOver(0, 0, 4).ticks).toEqual([0, 1]);
});

test("tick labels are compact unless that would round them", () => {
  expect(writeTicks([0, 500_000, 1_000_000, 1_500_000])).toEqual(["0", "500K", "1M", "1.5M"]);
  expect(writeTicks([1_000_000, 1_000_005], "de")).toEqual(["1.000.000", "1.000.005"]);
  expect(writeTicks([0, 2e17])).toEqual(["0", "2E17"]);
});
