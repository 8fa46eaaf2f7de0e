import { COPY_COST, type Task } from "../task.js";
import { moved } from "../live-cells.js";
import { canonicalCode } from "../patterns/wechsler.js";
import { boundsOf, type LiveCell } from "../rect.js";
import type { Rule } from "../rules/rule.js";
import type { Setup } from "../world/base-world.js";
import { independentParts } from "./independent-parts.js";
import { phasesOf, recurrenceOf, type Recurrence } from "./recurrence.js";

/**
 * What all objects of one shape have in common. Positions are relative to the top left of the
 * shape.
 */
export interface Form extends Recurrence {
  /** The cells of each generation of a period. */
  readonly phases: readonly LiveCell[][];
}

export interface SettledObject {
  readonly cells: LiveCell[];
  readonly form: Form;
}

/**
 * Returns a function that finds the form of cells that repeat. If `splits` is true, it also splits
 * them into independent objects. Results are cached by shape.
 */
export function createFormFinder(setup: Setup, splits: boolean) {
  const known = new Map<string, SettledObject[]>();

  function* split(shape: LiveCell[], recurrence: Recurrence): Task<SettledObject[]> {
    const phases = yield* phasesOf(setup, shape, recurrence.period);
    // `independentParts` looks at 3 by 3 squares, so it works only for a range of 1.
    const parts =
      splits && setup.rule.range === 1
        ? yield* independentParts(setup.rule, phases, recurrence)
        : [shape];
    const { period, dx, dy, emits } = recurrence;
    if (parts.length === 1)
      return [{ cells: shape, form: { period, dx, dy, emits, phases: phases.slice(0, -1) } }];
    const objects: SettledObject[] = [];
    for (const part of parts)
      objects.push(
        ...(yield* objectsIn(part, (yield* recurrenceOf(setup, part, period)) ?? recurrence)),
      );
    return objects;
  }

  function* objectsIn(cells: LiveCell[], recurrence: Recurrence): Task<SettledObject[]> {
    yield { cost: 3 * COPY_COST * cells.length };
    const { x, y } = boundsOf(cells);
    const shape = moved(cells, -x, -y);
    const key = shape.join(";");
    if (!known.has(key)) known.set(key, yield* split(shape, recurrence));
    return known.get(key)!.map((object) => ({ ...object, cells: moved(object.cells, x, y) }));
  }
  return objectsIn;
}

export const kindOf = ({ period, dx, dy }: Pick<Recurrence, "period" | "dx" | "dy">) =>
  dx || dy ? "spaceship" : period > 1 ? "oscillator" : "still-life";

export function* apgcodeOf(form: Omit<Form, "emits">, rule: Rule): Task<string> {
  const prefix = {
    "still-life": `xs${form.phases[0]!.length}`,
    oscillator: `xp${form.period}`,
    spaceship: `xq${form.period}`,
  };
  return `${prefix[kindOf(form)]}_${yield* canonicalCode(form.phases, rule)}`;
}
