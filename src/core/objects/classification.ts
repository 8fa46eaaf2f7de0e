import type { Task } from "../budget.js";
import type { BaseWorld } from "../world/base-world.js";
import { stepped } from "./stepped.js";

/** What a look at one generation says of a pattern that has not repeated as a whole. */
export interface Classification {
  readonly kind: "gun" | "puffer" | "scattered";
  readonly period: number;
  readonly dx: number;
  readonly dy: number;
  /** Whether an earlier generation already does the same. */
  holdsAt(world: BaseWorld): Task<boolean>;
}

/** The first generation for which a verdict holds, given that it does for `last`. */
export function* findFirstGeneration(
  verdict: Classification,
  first: BaseWorld,
  last: number,
): Task<number> {
  if (yield* verdict.holdsAt(first)) return 0;
  let failing = first;
  while (last - failing.generation > 1) {
    const middle = yield* stepped(failing, (last - failing.generation) >> 1);
    if (yield* verdict.holdsAt(middle)) last = middle.generation;
    else failing = middle;
  }
  return last;
}
