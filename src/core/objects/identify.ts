import { withinBudget, type Task } from "../task.js";
import { checkInteger, checkListable } from "../checks.js";
import { middleOf } from "../rect.js";
import { checkRuleOnPlane } from "../rules/limits.js";
import { isSimple, type Rule } from "../rules/rule.js";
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
import { stepped } from "../world/stepped.js";
import { withoutEscapingShips } from "./trajectories.js";

/** The result of {@link identify}: what a pattern does when it runs. */
export interface Identity {
  /**
   * What the pattern does, or eventually does. Later releases may add kinds.
   *
   * - `"still-life"` never changes.
   * - `"oscillator"` repeats in place.
   * - `"spaceship"` repeats while it moves.
   * - `"gun"` repeats in place and emits spaceships.
   * - `"puffer"` moves, and leaves debris or spaceships behind.
   * - `"scattered"` splits into still lifes, oscillators and spaceships that never meet again.
   * - `"extinct"` dies out.
   * - `"unsettled"` did none of these within the generations that were tried.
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
  /**
   * The number of generations after which the pattern repeats: 1 for a still life, and 0 if it does
   * not repeat.
   */
  period: number;
  /** The number of cells that the pattern moves to the right in one period. Negative means left. */
  dx: number;
  /** The number of cells that the pattern moves down in one period. Negative means up. */
  dy: number;
  /**
   * The number of generations until the pattern starts to repeat, dies or has scattered. For a gun
   * or puffer, only the part that produces the output has to repeat. For an unsettled pattern, this
   * is the number of generations that were tried.
   */
  since: number;
}

/** The options of {@link identify} and {@link identifyAsync}. */
export interface IdentifyOptions {
  /**
   * The maximum number of generations to run. By default, the run stops after 10,000 generations or
   * about a second of work. If you set this option, there is no limit on the work.
   */
  maxGenerations?: number;
}

const DEFAULT_GENERATIONS = 10_000;
/** The cost of about a second of work. This budget applies only without `maxGenerations`. */
const DEFAULT_COST = 1.1e8;
/**
 * With dying cells or a long range, counting a generation's cells takes as long as stepping them,
 * so the budget is halved.
 */
const defaultBudgetFor = (rule: Rule) => (isSimple(rule) ? DEFAULT_COST : DEFAULT_COST / 2);
/**
 * A pattern that has not repeated is inspected at growing intervals, which fall on different
 * phases.
 */
const FIRST_INSPECTION = 65;
const getNextInspection = (generation: number) => Math.floor(generation * 1.4) + 1;
const MAX_INSPECTED_CELLS = 50_000;
/** An inspection may cost as much as this many runs of the pattern up to that generation. */
const RUNS_PER_INSPECTION = 10;
const BATCH_GENERATIONS = 16;

/** Identifies a world, and reports its progress. */
export function* identifyWithProgress(world: World, options: IdentifyOptions): Task<Identity> {
  const reached = { generation: 0 };
  const task = identifying(world, options, reached);
  const generations = (options?.maxGenerations ?? DEFAULT_GENERATIONS) + 1;
  for (;;) {
    const { done, value } = task.next();
    if (done) return value;
    yield { cost: value.cost, progress: reached.generation / generations };
  }
}

/** The latest generation that has been checked. */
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
 * Ships that leave in different directions keep a pattern from repeating as a whole. While there
 * are any, and `maySkip` is true, generations are stepped in batches, which costs far less.
 */
function* watch(
  first: BaseWorld,
  limit: number,
  progress: Progress,
  maySkip = true,
): Task<Identity | undefined> {
  const repeatOf = watchRepeats();
  const populations: number[] = [];
  let [inspectAt, batch, hasSkipped] = [Math.min(FIRST_INSPECTION, limit), 1, false];
  for (
    let world = first;
    ;
    world = yield* stepped(world, Math.min(batch, inspectAt - world.generation))
  ) {
    const { generation, population } = world;
    yield chargeForRepeat(world);
    const repeat = population ? repeatOf(world) : undefined;
    // The pattern repeated or died after all, possibly in a skipped generation, so run it again
    // without skipping.
    if (hasSkipped && (repeat || !population)) return yield* watch(first, limit, progress, false);
    if (!population) return { kind: "extinct", ...MOTIONLESS, since: generation };
    if (repeat) {
      const { since, ...motion } = repeat;
      return { kind: kindOf(motion), ...motion, since };
    }
    progress.generation = generation;
    populations[generation] = population;
    if (generation < inspectAt) continue;

    // One inspection must not use up the budget for all later generations.
    const budget = DEFAULT_COST / 2 + RUNS_PER_INSPECTION * generation * world.frameCost;
    const seen = yield* withinBudget(budget, inspect(world, first, populations));
    if (seen?.identity || generation === limit) return seen?.identity;
    inspectAt = Math.min(getNextInspection(inspectAt), limit);
    batch = maySkip && seen?.isDispersing ? BATCH_GENERATIONS : 1;
    hasSkipped ||= batch > 1;
  }
}

/**
 * Looks for a gun, a puffer or scattered objects, and for ships that leave in different directions.
 */
function* inspect(
  world: BaseWorld,
  first: BaseWorld,
  populations: readonly number[],
): Task<{ identity?: Identity; isDispersing?: boolean }> {
  if (world.population > MAX_INSPECTED_CELLS) return {};
  const clusters = yield* clustersOf(world);
  // Ships that move apart on the plane may meet again in a tube.
  const isPlane = world.edges === "infinite";
  const staying = isPlane ? yield* withoutEscapingShips(clusters, world.setup.rule) : clusters;
  let classification = isPlane
    ? ((yield* detectGun(world, staying)) ?? (yield* detectScattered(world, clusters)))
    : undefined;
  if (!classification && keepsGrowing(populations))
    classification = yield* detectPuffer(world, clusters, middleOf(first.bounds!));
  if (!classification)
    return { isDispersing: countEscapeVelocities(clusters, new Set(staying)) > 1 };
  const { kind, period, dx, dy } = classification;
  const since = yield* findFirstGeneration(classification, first, world.generation);
  return { identity: { kind, period, dx, dy, since } };
}

function countEscapeVelocities(clusters: readonly Cluster[], staying: Set<Cluster>): number {
  const motions = clusters.filter((each) => !staying.has(each)).map(({ motion }) => motion!);
  return new Set(motions.map(({ dx, dy, period }) => `${dx / period} ${dy / period}`)).size;
}
