import type { BaseWorld } from "../../core/world/base-world.js";
import type { Sample } from "./series.js";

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
