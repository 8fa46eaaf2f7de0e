import { tableOfFunction, type RuleFunction } from "../core/rules/rule.js";
import { asBaseWorld } from "../core/world/base-world.js";
import { isWorld } from "../core/world/world.js";

/** Whether two options say the same, so that an object written inline does not count as a change. */
export function sameContent(a: unknown, b: unknown): boolean {
  if (Object.is(a, b)) return true;
  if (typeof a === "function" && typeof b === "function")
    return answersOf(a as RuleFunction) === answersOf(b as RuleFunction);
  if (typeof a !== "object" || typeof b !== "object" || !a || !b) return false;
  const [left, right] = [contentOf(a), contentOf(b)];
  return Object.keys({ ...left, ...right }).every((key) => sameContent(left[key], right[key]));
}

function contentOf(value: object): Record<string, unknown> {
  if (!isWorld(value)) return { ...value };
  const world = asBaseWorld(value);
  const { rule, generation, bounds, setup } = world;
  return { rule, generation, bounds, board: setup.board, cells: world.fingerprint() };
}

/** A rule is the only option that is a function. One that throws is refused when it is loaded. */
function answersOf(rule: RuleFunction): string | undefined {
  try {
    return tableOfFunction(rule).join("");
  } catch {
    return undefined;
  }
}

/** Whether two objects have identical values for the keys of the second. */
export const sameFields = <Value extends object>(a: Value, b: Value) =>
  (Object.keys(b) as (keyof Value)[]).every((key) => Object.is(a[key], b[key]));
