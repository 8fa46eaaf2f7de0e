import { runAhead } from "../../core/create/run-ahead.js";
import { clamp } from "../../core/rect.js";
import { runWithin, type Task } from "../../core/task.js";
import { asBaseWorld, type BaseWorld } from "../../core/world/base-world.js";
import { addCheckpoint, checkpointsUpTo } from "../../core/world/checkpoints.js";
import { chargeForVisit, stepped } from "../../core/world/stepped.js";
import type { GameState } from "../../game/game-state.js";
import type { LookProps } from "../look.js";
import { Ancestry, getTraceCost } from "./ancestry.js";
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

/** The budget for tracing every generation before `startAt`. */
const START_COST = 6e7;

/** The ancestries that have been computed for one run. */
export interface AncestryCache extends Pick<AncestrySource, "origin" | "loaded"> {
  readonly latest: Ancestry;
  /** Checkpoints from the origin up to `latest`. */
  readonly checkpoints: readonly Ancestry[];
  /** Checkpoints of the generations that `startAt` has passed, for when `startAt` changes. */
  readonly beforeOrigin?: readonly Ancestry[];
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

  const run = isSameRun ? cache : startRun(cache, world, source);
  let checkpoints = checkpointsUpTo(run.checkpoints, world.generation);
  const from = checkpoints.at(-1)!;
  const budget = source.running && isSameRun ? FRAME_COST : MOVE_COST;
  const latest =
    from.generation <= world.generation
      ? trace(from, world, budget, (each) => {
          if (each.generation > from.generation) checkpoints = addCheckpoint(checkpoints, each);
        })
      : Ancestry.startingAt(world);
  return { ...run, latest, checkpoints };
}

function startRun(
  previous: AncestryCache | undefined,
  world: BaseWorld,
  { origin, loaded }: AncestrySource,
): AncestryCache {
  const first = asBaseWorld(origin);
  const begin = (latest: Ancestry) => ({ origin, loaded, latest, checkpoints: [latest] });
  if (!isColorable(first)) return begin(Ancestry.startingAt(world));
  const last = previous?.latest;
  const canContinue = last && first.generation > 0 && last.generation <= first.generation;
  const worlds = loaded?.checkpoints;
  if (worlds?.at(-1) === first && isColorable(worlds[0]!) && !(canContinue && loaded!.continues)) {
    const beforeOrigin = traceStartAt(worlds, previous?.beforeOrigin);
    return { ...begin(beforeOrigin.at(-1)!), beforeOrigin };
  }
  // After an edit in the middle of a game, the other cells keep their ages.
  const continues =
    canContinue &&
    (loaded?.continues ??
      (loaded === previous.loaded && last.world.setup.board === first.setup.board));
  return begin(continues ? trace(last, first, MOVE_COST) : Ancestry.startingAt(first));
}

/**
 * Traces the generations of a load, from the first of its `worlds` to the last. `known` holds the
 * result for another `startAt`, which saves work but never changes the colors.
 */
function traceStartAt(worlds: readonly BaseWorld[], known: readonly Ancestry[] = []): Ancestry[] {
  const [start, goal] = [worlds[0]!, worlds.at(-1)!];
  const exact = known.filter(({ cost }) => cost <= START_COST);
  let checkpoints =
    known[0]?.world === start
      ? checkpointsUpTo(exact, goal.generation - 1)
      : [Ancestry.startingAt(start)];
  const lastCount = clamp(Math.floor(MOVE_COST / 2 / getTraceCost(goal)), 1, EXACT_GENERATIONS);
  for (let last = checkpoints.at(-1)!; last.world !== goal;) {
    const left = goal.generation - last.generation;
    const next =
      last.cost > START_COST && left > lastCount
        ? runAhead(worlds, goal.generation - lastCount - start.generation).at(-1)!
        : last.world.step();
    last = last.advanceTo(next.generation < goal.generation && isColorable(next) ? next : goal);
    checkpoints = addCheckpoint(checkpoints, last);
  }
  return checkpoints;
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
