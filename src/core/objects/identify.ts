import { asWork, withinBudget, type Task } from "../budget.js";
import { checkInteger, checkListable } from "../checks.js";
import { middleOf } from "../rect.js";
import { checkRuleOnPlane } from "../rules/limits.js";
import { isSimple, type Rule } from "../rules/rule.js";
import type { Work } from "../work.js";
import { asBaseWorld, type BaseWorld } from "../world/base-world.js";
import { withoutColors } from "../world/colors.js";
import type { World } from "../world/world.js";
import { findFirstGeneration } from "./classification.js";
import { clustersOf, type Cluster } from "./clusters.js";
import { kindOf } from "./forms.js";
import { detectGun } from "./gun.js";
import { layOut } from "./lay-out.js";
import { detectPuffer, keepsGrowing } from "./puffer.js";
import { chargeForRepeat, watchRepeats } from "./repeats.js";
import { detectScattered } from "./scattered.js";
import { stepped } from "./stepped.js";
import { withoutEscapingShips } from "./trajectories.js";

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
  /** How long to watch. The default is 10,000 generations, or as many as take about a second. */
  maxGenerations?: number;
}

const DEFAULT_GENERATIONS = 10_000;
/** About a second. It applies unless the caller says how long to watch. */
const DEFAULT_COST = 1.1e8;
/** With dying cells or a long range, counting the cells of a generation takes as long again as stepping them. */
const defaultBudgetFor = (rule: Rule) => (isSimple(rule) ? DEFAULT_COST : DEFAULT_COST / 2);
/** A pattern that has not repeated is looked at closely now and then, in ever other phases. */
const FIRST_LOOK = 65;
const nextLook = (generation: number) => Math.floor(generation * 1.4) + 1;
const MAX_CELLS_TO_LOOK_AT = 50_000;
/** A look may cost as much as running the pattern so many times over. */
const LOOK_RUNS = 10;
const BATCH_GENERATIONS = 16;

/** Identifies a world in work that reports how far it has come. */
export function identifyWithProgress(world: World, options: IdentifyOptions): Work<Identity> {
  const progress = { generation: 0 };
  const getFraction = () =>
    progress.generation / ((options?.maxGenerations ?? DEFAULT_GENERATIONS) + 1);
  return asWork(identifying(world, options, progress), getFraction);
}

/** How far a run has been watched. */
interface Progress {
  generation: number;
}

const MOTIONLESS = { period: 0, dx: 0, dy: 0 };

export function* identifying(
  source: World,
  options: IdentifyOptions,
  progress: Progress = { generation: 0 },
): Task<Identity> {
  const world = withoutColors(asBaseWorld(source));
  const { maxGenerations } = options ?? {};
  const limit = checkInteger("maxGenerations", maxGenerations ?? DEFAULT_GENERATIONS);
  checkRuleOnPlane(world.setup.rule);
  checkListable(world.population);
  const budget = maxGenerations === undefined ? defaultBudgetFor(world.setup.rule) : Infinity;
  const first = yield* layOut(world);
  const identity = yield* withinBudget(budget, watch(first, limit, progress));
  return identity ?? { kind: "unsettled", ...MOTIONLESS, since: progress.generation };
}

/**
 * Ships that leave in different directions keep a pattern from repeating as a whole. While there are
 * any, and `maySkip` is true, generations are stepped in batches, which costs far less.
 */
function* watch(
  first: BaseWorld,
  limit: number,
  progress: Progress,
  maySkip = true,
): Task<Identity | undefined> {
  const repeatOf = watchRepeats();
  const populations: number[] = [];
  let [look, batch, hasSkipped] = [Math.min(FIRST_LOOK, limit), 1, false];
  for (
    let world = first;
    ;
    world = yield* stepped(world, Math.min(batch, look - world.generation))
  ) {
    const { generation, population } = world;
    yield chargeForRepeat(world);
    const repeat = population ? repeatOf(world) : undefined;
    // The ships were caught after all, and the end may lie among the skipped generations.
    if (hasSkipped && (repeat || !population)) return yield* watch(first, limit, progress, false);
    if (!population) return { kind: "extinct", ...MOTIONLESS, since: generation };
    if (repeat) {
      const { since, ...motion } = repeat;
      return { kind: kindOf(motion), ...motion, since };
    }
    progress.generation = generation;
    populations[generation] = population;
    if (generation < look) continue;

    // One look must not use up the time for all later generations.
    const budget = DEFAULT_COST / 2 + LOOK_RUNS * generation * world.frameCost;
    const seen = yield* withinBudget(budget, lookAt(world, first, populations));
    if (seen?.identity || generation === limit) return seen?.identity;
    look = Math.min(nextLook(look), limit);
    batch = maySkip && seen?.isDispersing ? BATCH_GENERATIONS : 1;
    hasSkipped ||= batch > 1;
  }
}

/** Looks for a gun, a puffer or scattered objects, and for ships that leave in different directions. */
function* lookAt(
  world: BaseWorld,
  first: BaseWorld,
  populations: readonly number[],
): Task<{ identity?: Identity; isDispersing?: boolean }> {
  if (world.population > MAX_CELLS_TO_LOOK_AT) return {};
  const clusters = yield* clustersOf(world);
  // Ships that part on the plane may meet again round a tube.
  const isPlane = world.edges === "infinite";
  const staying = isPlane ? yield* withoutEscapingShips(clusters, world.setup.rule) : clusters;
  let verdict = isPlane
    ? ((yield* detectGun(world, staying)) ?? (yield* detectScattered(world, clusters)))
    : undefined;
  if (!verdict && keepsGrowing(populations))
    verdict = yield* detectPuffer(world, clusters, middleOf(first.bounds!));
  if (!verdict) return { isDispersing: countEscapeVelocities(clusters, new Set(staying)) > 1 };
  const { kind, period, dx, dy } = verdict;
  const since = yield* findFirstGeneration(verdict, first, world.generation);
  return { identity: { kind, period, dx, dy, since } };
}

function countEscapeVelocities(clusters: readonly Cluster[], staying: Set<Cluster>): number {
  const motions = clusters.filter((each) => !staying.has(each)).map(({ motion }) => motion!);
  return new Set(motions.map(({ dx, dy, period }) => `${dx / period} ${dy / period}`)).size;
}
