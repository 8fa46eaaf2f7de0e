import { checkInteger, checkListable } from "../checks.js";
import { middleOf } from "../rect.js";
import { checkRuleOnPlane } from "../rules/limits.js";
import { runInSlices, runToEnd, type Work, type WorkOptions } from "../work.js";
import { asBaseWorld, BaseWorld } from "../world/base-world.js";
import type { World } from "../world/world.js";
import { clustersOf } from "./clusters.js";
import { kindOf } from "./forms.js";
import { detectGun } from "./gun.js";
import { layOut } from "./lay-out.js";
import { detectPuffer } from "./puffer.js";
import { watchRepeats } from "./repeats.js";
import { detectScattered } from "./scattered.js";
import { findFirstGeneration } from "./classification.js";

/** What a pattern turns out to be. */
export interface Identity {
  /**
   * A `"gun"` stays and repeats while ships leave it. A `"puffer"` travels, and leaves debris or
   * ships. `"scattered"` is still lifes, oscillators and ships that never meet again. It is
   * `"unsettled"` if it was none of the others in the time given. Later releases may add kinds.
   */
  kind:
    | "still-life"
    | "oscillator"
    | "spaceship"
    | "gun"
    | "puffer"
    | "scattered"
    | "extinct"
    | "unsettled";
  /** Generations from one repeat to the next: 1 for a still life, 0 if it does not repeat. */
  period: number;
  /** Cells moved to the right in one period. */
  dx: number;
  /** Cells moved down in one period. */
  dy: number;
  /** Generations until it, or a gun's or puffer's engine, starts to repeat, or until it dies or has scattered. If unsettled, how many were tried. */
  since: number;
}

/** What {@link identify} takes. */
export interface IdentifyOptions {
  /** How long to watch. The default is 10,000 generations, and fewer for over a thousand cells. */
  maxGenerations?: number;
}

const DEFAULT_GENERATIONS = 10_000;
const DEFAULT_CELLS_TO_VISIT = 10_000_000;
/** A pattern that has not repeated is looked at closely now and then, in ever other phases. */
const FIRST_LOOK = 65;
const nextLook = (generation: number) => Math.floor(generation * 1.4) + 1;
const MAX_CELLS_TO_LOOK_AT = 50_000;

/**
 * Tells what a world's live cells do on an open plane, whatever its edges. Only cells that reach all
 * round a tube are judged in it.
 *
 * @example identify(createWorld({ pattern: "glider" })) // { kind: "spaceship", period: 4, dx: 1, dy: 1, since: 0 }
 */
export function identify(world: World, options: IdentifyOptions = {}): Identity {
  return runToEnd(identifying(world, options));
}

/** {@link identify} in slices, so that a page stays responsive. A `signal` cancels it. */
export function identifyAsync(
  world: World,
  options: IdentifyOptions & WorkOptions = {},
): Promise<Identity> {
  return runInSlices(identifying(world, options), options);
}

export function* identifying(world: World, { maxGenerations }: IdentifyOptions): Work<Identity> {
  const { setup } = asBaseWorld(world);
  const limit = checkInteger("maxGenerations", maxGenerations ?? DEFAULT_GENERATIONS);
  checkRuleOnPlane(setup.rule);
  checkListable(world.population);

  const motionless = { period: 0, dx: 0, dy: 0 };
  const first = layOut(asBaseWorld(world));
  const repeatOf = watchRepeats();
  let budget = maxGenerations === undefined ? DEFAULT_CELLS_TO_VISIT : Infinity;
  for (let plane: BaseWorld = first, look = FIRST_LOOK; ; plane = plane.step()) {
    const { generation, bounds } = plane;
    if (!bounds) return { kind: "extinct", ...motionless, since: generation };
    yield generation / (limit + 1);
    const repeat = repeatOf(plane);
    if (repeat) {
      const { since, ...motion } = repeat;
      return { kind: kindOf(motion), ...motion, since };
    }
    const isLast = generation === limit || budget < 0;
    if (generation === look || isLast) {
      look = nextLook(look);
      const identity = yield* detectGrowth(plane, first);
      if (identity) return identity;
    }
    if (isLast) return { kind: "unsettled", ...motionless, since: generation };
    budget -= plane.population + plane.bytes / 32;
  }
}

function* detectGrowth(world: BaseWorld, first: BaseWorld): Work<Identity | undefined> {
  if (world.population > MAX_CELLS_TO_LOOK_AT) return;
  const clusters = yield* clustersOf(world);
  // Ships that part on the plane may meet again round a tube.
  const parting =
    world.edges === "infinite"
      ? ((yield* detectGun(world, clusters)) ?? (yield* detectScattered(world, clusters)))
      : undefined;
  const verdict = parting ?? (yield* detectPuffer(world, clusters, middleOf(first.bounds!)));
  if (!verdict) return;
  const { kind, period, dx, dy } = verdict;
  return {
    kind,
    period,
    dx,
    dy,
    since: yield* findFirstGeneration(verdict, first, world.generation),
  };
}
