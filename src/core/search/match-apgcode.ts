import { attempt } from "../attempt.js";
import { findNamedPattern } from "../catalogue/named-pattern.js";
import { createWorldWith } from "../create/create-world-with.js";
import { FULL_ENGINE } from "../create/full-engine.js";
import { isPattern, type Pattern } from "../patterns/pattern.js";
import { boundsOf, type Cell } from "../rect.js";
import type { World } from "../world/world.js";
import type { Searchable } from "./searchable.js";

/** Returns text that is the same for a shape in any place and orientation. */
function describeShape(world: World): string {
  let cells = [...world.cells()];
  const texts = Array.from({ length: 8 }, (_, index) => {
    // Swapping the axes and mirroring in turn goes through all eight orientations.
    cells = cells.map(([x, y]): Cell => (index % 2 ? [y, x] : [-x, y]));
    const { x: left, y: top } = boundsOf(cells);
    return cells
      .map(([x, y]) => `${x - left} ${y - top}`)
      .sort()
      .join();
  });
  return texts.sort()[0]!;
}

/** Returns a test for the pattern that an apgcode describes, in any phase and orientation. */
export function matchApgcode(code: string): (entry: Searchable) => boolean {
  const period = code[1] === "s" ? 1 : parseInt(code.slice(2));
  const load = (pattern: string | Pattern, rule?: string) =>
    createWorldWith(FULL_ENGINE, { pattern, rule, edges: "infinite" });

  function hasPhase(pattern: Pattern): boolean {
    const [shape, start] = [describeShape(load(pattern)), load(code, pattern.rule)];
    // Under another rule, the same cells may be another object.
    if (describeShape(start.step(period)) !== describeShape(start)) return false;
    for (let count = 0, phase = start; count < period; count++, phase = phase.step())
      if (phase.population === pattern.population && describeShape(phase) === shape) return true;
    return false;
  }
  return (entry) => {
    if ((entry.period ?? 1) !== period) return false;
    const pattern = isPattern(entry) ? entry : findNamedPattern(entry.name);
    return !!pattern && !!attempt(() => hasPhase(pattern)).value;
  };
}
