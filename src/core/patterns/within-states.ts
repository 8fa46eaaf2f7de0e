import type { Runs } from "./runs.js";

/** The runs that a rule with so many states can hold. A dying cell that it cannot is dead, as it was to its neighbours anyway. */
export const withinStates =
  (runs: Runs, states: number): Runs =>
  (visit) =>
    runs((x, y, length, state = 1) => state < states && visit(x, y, length, state));
