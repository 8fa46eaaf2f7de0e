import { clamp } from "../rect.js";
import type { Work } from "../work.js";
import type { BaseWorld } from "../world/base-world.js";

/** What a look at one generation says of a pattern that has not repeated as a whole. */
export interface Classification {
  readonly kind: "gun" | "puffer" | "scattered";
  readonly period: number;
  readonly dx: number;
  readonly dy: number;
  /** Whether an earlier generation already does the same. */
  holdsAt(world: BaseWorld): Work<boolean>;
}

/** About a millisecond, in the units of a world's `cost`. */
const SLICE = 100_000;

export function* stepped(world: BaseWorld, generations: number): Work<BaseWorld> {
  for (const last = world.generation + generations; world.generation < last; yield) {
    world = world.step(
      clamp(Math.floor(SLICE / world.frameCost), 1, Math.min(last - world.generation, 64)),
    );
  }
  return world;
}

/** The first generation for which a verdict holds, given that it does for `last`. */
export function* findFirstGeneration(
  verdict: Classification,
  first: BaseWorld,
  last: number,
): Work<number> {
  if (yield* verdict.holdsAt(first)) return 0;
  let failing = first;
  while (last - failing.generation > 1) {
    const middle = yield* stepped(failing, (last - failing.generation) >> 1);
    if (yield* verdict.holdsAt(middle)) last = middle.generation;
    else failing = middle;
  }
  return last;
}
