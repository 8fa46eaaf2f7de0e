// "History" or "Super" after a rule adds states that only mark cells. Odd states are alive and even
// states are dead, so the rule runs the same without the markings.
import { CONWAY } from "./rule.js";

const MARKINGS = /[-_]?(?:history|(super))$/i;

/** The one marking that affects its neighbors. Two states cannot express it. */
export const BOUNDARY_STATE = 6;

/**
 * Removes "History" or "Super" from a rule without spaces. Either word alone means Conway's rule.
 */
export const withoutMarkings = (rule: string) =>
  MARKINGS.test(rule) ? rule.replace(MARKINGS, "") || CONWAY : rule;

/**
 * Returns how many states a file can use under a rule with markings, or `undefined` for other
 * rules.
 */
export function countMarkedStates(rule: string): number | undefined {
  const match = MARKINGS.exec(rule.replace(/\s|:.*/g, ""));
  if (match) return match[1] ? 26 : 7;
}
