// Changes the states of runs to suit a rule.
import type { Rule } from "../rules/rule.js";
import { convertState } from "../rules/states.js";
import type { Runs } from "./runs.js";

/** Drops the runs whose state is `states` or higher. */
export const withinStates =
  (runs: Runs, states: number): Runs =>
  (visit) =>
    runs((x, y, length, state = 1) => state < states && visit(x, y, length, state));

/**
 * Converts the states of runs from one rule to another. `getSource` is called only if a state is
 * above 1.
 */
export function convertRuns(runs: Runs, getSource: () => Rule, to: Rule): Runs {
  let from: Rule | undefined;
  return (visit) =>
    runs((x, y, length, state = 1) => {
      if (state > 1) state = convertState(state, (from ??= getSource()), to);
      if (state) visit(x, y, length, state);
    });
}
