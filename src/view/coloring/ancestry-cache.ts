import { asBaseWorld, type BaseWorld } from "../../core/world/base-world.js";
import type { GameState, Loaded } from "../../game/game-state.js";
import type { LookProps } from "../look.js";
import { Ancestry } from "./ancestry.js";
import { isColorable } from "./cell-values.js";

/** The game state that cell ages depend on, apart from the current world. */
export type AncestrySource = Pick<GameState, "origin" | "loaded" | "running">;

/**
 * The work budgets for one frame of playback (about 10 ms) and for any other change. Work is
 * counted instead of timed, so that server and client get the same colors.
 */
const FRAME_WORK = 1e6;
const MOVE_WORK = 3e7;
const WORK_PER_CELL = 20;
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
  const work = source.running && isSameRun ? FRAME_WORK : MOVE_WORK;
  const latest = from
    ? trace(from, world, work, (each) => (next = addAncestry(next, each)))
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
    ? trace(ancestryBefore(first, loaded, previous), first, MOVE_WORK)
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
 * Traces an ancestry forward to `to`, one generation at a time. It skips generations to stay within
 * `maxWork`.
 */
function trace(
  from: Ancestry,
  to: BaseWorld,
  maxWork: number,
  onEach?: (ancestry: Ancestry) => void,
): Ancestry {
  let [ancestry, workLeft] = [from, maxWork];
  while (ancestry.world !== to) {
    const { world } = ancestry;
    const left = to.generation - world.generation;
    const work = world.frameCost + WORK_PER_CELL * world.population;
    const stride =
      left * work <= workLeft
        ? 1
        : Math.max(1, left - Math.min(EXACT_GENERATIONS, Math.floor(workLeft / work / 2)));
    workLeft -= work + stride * Math.max(world.cost, to.cost);
    const next = stride < left && workLeft > 0 ? world.step(stride) : to;
    ancestry = ancestry.advanceTo(isColorable(next) ? next : to);
    onEach?.(ancestry);
  }
  return ancestry;
}
