import { attempt } from "../attempt.js";
import { findNamedPattern } from "../catalogue/named-pattern.js";
import { createWorldWith } from "../create/create-world-with.js";
import { FULL_ENGINE } from "../create/full-engine.js";
import { isPattern, type Pattern } from "../patterns/pattern.js";
import { canonicalCode } from "../patterns/wechsler.js";
import { runWithin } from "../task.js";
import type { BaseWorld } from "../world/base-world.js";
import type { Searchable } from "./searchable.js";

/** The budget for comparing one phase, which stops a pattern whose few cells lie far apart. */
const MAX_COST = 1e8;

/** Returns text that is the same for a shape in any place and orientation. */
const describeShape = (world: BaseWorld) =>
  runWithin(MAX_COST, canonicalCode([[...world.cells()]], world.setup.rule));

/** Returns a test for the pattern that an apgcode describes, in any phase and orientation. */
export function matchApgcode(code: string): (entry: Searchable) => boolean {
  const period = code[1] === "s" ? 1 : parseInt(code.slice(2));
  const load = (pattern: string | Pattern, rule?: string) =>
    createWorldWith(FULL_ENGINE, { pattern, rule, edges: "infinite" });

  function hasPhase(pattern: Pattern): boolean {
    const start = load(code, pattern.rule);
    const candidates: BaseWorld[] = [];
    let phase = start;
    for (let count = 0; count < period; count++, phase = phase.step())
      if (phase.population === pattern.population) candidates.push(phase);
    // Under another rule, the same cells may be another object.
    if (!candidates.length || describeShape(phase) !== describeShape(start)) return false;
    const shape = describeShape(load(pattern));
    return shape !== undefined && candidates.some((each) => describeShape(each) === shape);
  }
  return (entry) => {
    if ((entry.period ?? 1) !== period) return false;
    const pattern = isPattern(entry) ? entry : findNamedPattern(entry.name);
    return !!pattern && !!attempt(() => hasPhase(pattern)).value;
  };
}
