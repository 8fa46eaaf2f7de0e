import { soup } from "../patterns/soup.js";
import type { Rule } from "../rules/rule.js";
import { createWorldWith } from "./create-world-with.js";
import type { Engine } from "./engine.js";

const DENSITIES = [0.45, 0.5, 0.25, 0.55, 0.35, 0.15];
const TRIAL_GENERATIONS = 20;

/**
 * Returns a density at which random cells survive under a long-range rule, or `undefined` for other
 * rules. A long range averages so many cells that most densities die at once, so several are tried
 * on a small torus.
 */
export function chooseSoupDensity(engine: Engine, { text, range }: Rule): number | undefined {
  if (range === 1) return;
  const side = 100 + 2 * range;
  return DENSITIES.find((density) => {
    const pattern = soup({ width: side, height: side, density });
    return createWorldWith(engine, { pattern, rule: text }).step(TRIAL_GENERATIONS).population;
  });
}
