import { inside } from "./base-world.js";
import { isWorld } from "./world-options.js";

/** Whether two options say the same, so that an object written inline does not count as a change. */
export function sameContent(a: unknown, b: unknown): boolean {
  if (Object.is(a, b)) return true;
  if (typeof a !== "object" || typeof b !== "object" || !a || !b) return false;
  const [left, right] = [a, b].map((value): Record<string, unknown> => {
    if (!isWorld(value)) return { ...value };
    return { ...inside(value).setup, bounds: value.bounds, cells: inside(value).fingerprint() };
  });
  return Object.keys({ ...left, ...right }).every((key) => sameContent(left![key], right![key]));
}
