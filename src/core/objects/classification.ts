import type { Task } from "../task.js";
import type { BaseWorld } from "../world/base-world.js";
import { stepped } from "../world/stepped.js";

/** The result of inspecting one generation of a pattern that has not repeated as a whole. */
export interface Classification {
  readonly kind: "gun" | "puffer" | "scattered";
  readonly period: number;
  readonly dx: number;
  readonly dy: number;
  /** Whether the classification is already true for an earlier generation. */
  holdsAt(world: BaseWorld): Task<boolean>;
}

/**
 * Finds the first generation for which a classification holds, by binary search. It must hold for
 * generation `last`.
 */
export function* findFirstGeneration(
  classification: Classification,
  first: BaseWorld,
  last: number,
): Task<number> {
  if (yield* classification.holdsAt(first)) return 0;
  let failing = first;
  while (last - failing.generation > 1) {
    const middle = yield* stepped(failing, (last - failing.generation) >> 1);
    if (yield* classification.holdsAt(middle)) last = middle.generation;
    else failing = middle;
  }
  return last;
}
