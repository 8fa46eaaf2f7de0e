import { runToEnd, withinBudget } from "../task.js";
import { MAX_SIDE } from "../checks.js";
import { createWorldWith } from "../create/create-world-with.js";
import { FULL_ENGINE } from "../create/full-engine.js";
import { fail } from "../errors.js";
import { apgcodeOf } from "../objects/forms.js";
import { phasesOf, recurrenceOf } from "../objects/recurrence.js";
import type { Pattern } from "../patterns/pattern.js";

const MAX_PERIOD = 10_000;
/** The cost of about a second of work. */
const MAX_COST = 1e8;
const MAX_CELLS_IN_ALL_PHASES = 1e6;

export function writeApgcode(pattern: Pattern): string {
  const world = createWorldWith(FULL_ENGINE, { pattern, edges: "infinite" });
  const { setup, bounds, population } = world;
  if (world.states > 2)
    fail(
      "unsupported-rule",
      `An apgcode needs a two-state rule, but ${world.rule} has ${world.states} states. Use the "rle" format.`,
    );
  if (!bounds) return "xs0_0";
  if (population > MAX_CELLS_IN_ALL_PHASES || Math.max(bounds.width, bounds.height) > MAX_SIDE)
    failOnSize();
  const cells = [...world.cells()];
  const recurrence = runToEnd(withinBudget(MAX_COST, recurrenceOf(setup, cells, MAX_PERIOD)));
  if (!recurrence || recurrence.emits) {
    fail(
      "invalid-pattern",
      'Only a still life, oscillator or spaceship has an apgcode, and these cells do not repeat. Use the "rle" format, or call census() for the code of each object.',
    );
  }
  if (population * recurrence.period > MAX_CELLS_IN_ALL_PHASES) failOnSize();
  const phases = runToEnd(phasesOf(setup, cells, recurrence.period - 1));
  return runToEnd(apgcodeOf({ ...recurrence, phases }, setup.rule));
}

function failOnSize(): never {
  fail(
    "too-large",
    'Too large for an apgcode: the limits are 16,384 cells a side, and a million cells over a period. Use the "rle" format.',
  );
}
