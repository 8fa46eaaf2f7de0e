import { tableOfFunction, type RuleFunction } from "../core/rules/rule.js";
import { asBaseWorld } from "../core/world/base-world.js";
import { isWorld } from "../core/world/world.js";

/**
 * Whether two options have the same content, so that an object written inline does not count as a
 * change. This runs in every render of a playing game, and so copies nothing.
 */
export function sameContent(a: unknown, b: unknown): boolean {
  if (Object.is(a, b)) return true;
  if (typeof a === "function" && typeof b === "function")
    return answersOf(a as RuleFunction) === answersOf(b as RuleFunction);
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

/** The results of `answersOf`. A rule function is pure, so each is asked only once. */
const knownAnswers = new WeakMap<RuleFunction, string | undefined>();

/** A rule is the only option that is a function. One that throws is refused when it is loaded. */
function answersOf(rule: RuleFunction): string | undefined {
  if (!knownAnswers.has(rule)) {
    try {
      knownAnswers.set(rule, tableOfFunction(rule).join(""));
    } catch {
      knownAnswers.set(rule, undefined);
    }
  }
  return knownAnswers.get(rule);
}

/** Whether two objects have identical values for the keys of the second. */
export const sameFields = <Value extends object>(a: Value, b: Value) =>
  (Object.keys(b) as (keyof Value)[]).every((key) => Object.is(a[key], b[key]));
