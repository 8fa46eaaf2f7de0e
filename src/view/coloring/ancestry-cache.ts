import { runWithin, type Task } from "../../core/task.js";
import { asBaseWorld, type BaseWorld } from "../../core/world/base-world.js";
import { chargeForVisit, stepped } from "../../core/world/stepped.js";
import type { GameState, Loaded } from "../../game/game-state.js";
import type { LookProps } from "../look.js";
import { Ancestry } from "./ancestry.js";
import { isColorable } from "./cell-values.js";

/** The game state that cell ages depend on, apart from the current world. */
export type AncestrySource = Pick<GameState, "origin" | "loaded" | "running">;

/** The budgets for one frame of playback (about 10 ms) and for any other change. */
const FRAME_COST = 1e6;
const MOVE_COST = 3e7;
/**
 * When generations are skipped, this many at the end are still traced if the budget allows. That
 * keeps all ages exact that have distinct colors.
 */
const EXACT_GENERATIONS = 33;

const MAX_CACHED = 32;
const MAX_BYTES = 16 * 2 ** 20;

/** The ancestries that have been computed for one run. */
export interface AncestryCache extends Pick<AncestrySource, "origin" | "loaded"> {
  readonly latest: Ancestry;
  /** Earlier ancestries to go back to, oldest first. They are at least `spacing` generations apart. */
  readonly checkpoints: readonly Ancestry[];
  readonly spacing: number;
}

/**
 * Returns a cache whose `latest` is the ancestry of `world`, or the unchanged cache if the look
 * needs no ancestry. Generations that were not shown are traced too, so that colors do not depend
 * on the speed.
 */
export function trackAncestry(
  cache: AncestryCache | undefined,
  world: BaseWorld,
  source: AncestrySource,
  { colorBy, cellColor }: LookProps,
): AncestryCache | undefined {
  const isNeeded = (cellColor || (colorBy && colorBy !== "fate")) && isColorable(world);
  const isSameRun = cache?.origin === source.origin;
  if (!isNeeded || (isSameRun && cache.latest.world === world)) return cache;

  let next = isSameRun ? cache : startRun(cache, world, source);
  const from = [...next.checkpoints, next.latest].findLast(
    (each) => each.world.generation <= world.generation,
  );
  const budget = source.running && isSameRun ? FRAME_COST : MOVE_COST;
  const latest = from
    ? trace(from, world, budget, (each) => (next = addAncestry(next, each)))
    : Ancestry.startingAt(world);
  return { ...next, latest };
}

function startRun(
  previous: AncestryCache | undefined,
  world: BaseWorld,
  { origin, loaded }: AncestrySource,
): AncestryCache {
  const first = asBaseWorld(origin);
  const latest = isColorable(first)
    ? trace(ancestryBefore(first, loaded, previous), first, MOVE_COST)
    : Ancestry.startingAt(world);
  return { origin, loaded, latest, checkpoints: [latest], spacing: 1 };
}

/** Returns the known ancestry from which the origin of a run is traced. */
function ancestryBefore(
  origin: BaseWorld,
  loaded: Loaded | null,
  previous?: AncestryCache,
): Ancestry {
  // After an edit in the middle of a game, the other cells keep their ages.
  if (previous && origin.generation > 0 && previous.latest.world.generation <= origin.generation) {
    const isSameBoard = previous.latest.world.setup.board === origin.setup.board;
    if (loaded?.continues ?? (loaded === previous.loaded && isSameBoard)) return previous.latest;
  }
  const start = loaded?.start && asBaseWorld(loaded.start);
  const leadsToOrigin =
    start &&
    start.generation + loaded.options.startAt! === origin.generation &&
    (["rule", "edges", "width", "height"] as const).every((key) => start[key] === origin[key]);
  return Ancestry.startingAt(leadsToOrigin && isColorable(start) ? start : origin);
}

function addAncestry(cache: AncestryCache, ancestry: Ancestry): AncestryCache {
  const { spacing } = cache;
  if (ancestry.world.generation < cache.checkpoints.at(-1)!.world.generation + spacing)
    return cache;
  const checkpoints = [...cache.checkpoints, ancestry];
  if (checkpoints.length <= MAX_CACHED && checkpoints.length * ancestry.bytes <= MAX_BYTES)
    return { ...cache, checkpoints };
  return {
    ...cache,
    checkpoints: checkpoints.filter((_, index) => index % 2 === 0),
    spacing: 2 * spacing,
  };
}

/**
 * Traces an ancestry forward to `to`, one generation at a time. If that would exceed the budget, it
 * skips to the last few generations.
 */
function trace(
  from: Ancestry,
  to: BaseWorld,
  budget: number,
  onEach?: (ancestry: Ancestry) => void,
): Ancestry {
  let ancestry = from;
  function advanceTo(world: BaseWorld) {
    ancestry = ancestry.advanceTo(isColorable(world) ? world : to);
    onEach?.(ancestry);
  }
  function* traceAllButLast(): Task {
    for (let left; (left = to.generation - ancestry.world.generation) > 1;) {
      const charge = chargeForVisit(ancestry.world);
      const affordable = Math.floor(budget / charge.cost);
      const kept = Math.max(1, Math.min(EXACT_GENERATIONS, affordable >> 1));
      yield charge;
      advanceTo(yield* stepped(ancestry.world, left > affordable ? Math.max(1, left - kept) : 1));
    }
  }
  // The estimate is from the current generation, so the limit leaves room for growth and skipping.
  runWithin(3 * budget, traceAllButLast());
  if (ancestry.world !== to) advanceTo(to);
  return ancestry;
}
