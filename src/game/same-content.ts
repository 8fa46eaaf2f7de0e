import { tableOfFunction, type RuleFunction } from "../core/rules/rule.js";
import { asBaseWorld } from "../core/world/base-world.js";
import { isWorld } from "../core/world/world.js";

/**
 * Whether two option values are deeply equal, so that an inline object does not count as a change.
 * This function runs in every render of a playing game, so it avoids copying arrays.
 */
export function sameContent(a: unknown, b: unknown): boolean {
  if (Object.is(a, b)) return true;
  if (typeof a === "function" && typeof b === "function")
    return getRuleTable(a as RuleFunction) === getRuleTable(b as RuleFunction);
  if (typeof a !== "object" || typeof b !== "object" || !a || !b) return false;
  if (isList(a) && isList(b)) return sameItems(a, b);
  const [left, right] = [contentOf(a), contentOf(b)];
  return Object.keys({ ...left, ...right }).every((key) => sameContent(left[key], right[key]));
}

const isList = (value: object): value is ArrayLike<unknown> =>
  Array.isArray(value) || ArrayBuffer.isView(value);

function sameItems(a: ArrayLike<unknown>, b: ArrayLike<unknown>): boolean {
  if (a.length !== b.length) return false;
  for (let index = 0; index < a.length; index++) {
    if (a[index] !== b[index] && !sameContent(a[index], b[index])) return false;
  }
  return true;
}

function contentOf(value: object): Record<string, unknown> {
  if (!isWorld(value)) return value as Record<string, unknown>;
  const world = asBaseWorld(value);
  const { rule, generation, bounds, setup } = world;
  return { rule, generation, bounds, board: setup.board, cells: world.fingerprint() };
}

/** Caches `getRuleTable`. Rule functions are pure, so each is evaluated only once. */
const ruleTables = new WeakMap<RuleFunction, string | undefined>();

/**
 * Returns a rule function's lookup table as text. No other option that is compared here is a
 * function. A rule that throws gives `undefined` here, and is rejected when it is loaded.
 */
function getRuleTable(rule: RuleFunction): string | undefined {
  if (!ruleTables.has(rule)) {
    try {
      ruleTables.set(rule, tableOfFunction(rule).join(""));
    } catch {
      ruleTables.set(rule, undefined);
    }
  }
  return ruleTables.get(rule);
}

/** Whether `a` and `b` have identical values for every key of `b`. */
export const sameFields = <Value extends object>(a: Value, b: Value) =>
  (Object.keys(b) as (keyof Value)[]).every((key) => Object.is(a[key], b[key]));
