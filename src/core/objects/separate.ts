// Finds a world's objects. Most are one cluster, or part of one. A restless cluster is tried again
// with ever more of its surroundings, since it may be a ship's spark or half of an oscillator.
import type { LiveCell } from "../rect.js";
import { forRange, type Work } from "../work.js";
import { BaseWorld } from "../world/base-world.js";
import { CellMap } from "./cell-map.js";
import { cellsOf, type Cluster } from "./clusters.js";
import { withoutEscapingShips } from "./trajectories.js";
import { createFinder, fold, TOUCHING } from "./find-objects.js";
import { createFormFinder, type Form } from "./forms.js";
import { isShip } from "./motion.js";
import { recurrenceOf } from "./recurrence.js";

export interface LifeObject {
  /** Across a seam, they lie beyond the board. */
  readonly cells: LiveCell[];
  /** There is none if it has not settled. */
  readonly form?: Form;
}

/** A board of so few cells for each of range is first tried as a whole, which finds machines that pass gliders round. */
const SMALL_BOARD = 1500;
const MAX_PERIOD = 512;

const isUnstable = ({ motion }: Cluster) => !motion;
const isNoShip = ({ motion }: Cluster) => !isShip(motion);

/** How far a restless cluster reaches out, to which others, and for how long a period. The cheapest come first. */
const TRIALS = [
  [4, 32],
  [10, 64],
  [24, 256],
].flatMap(([reach, longest]) =>
  [isUnstable, isNoShip, () => true].map((admits: (cluster: Cluster) => boolean) => ({
    reach: reach!,
    longest: longest!,
    admits,
  })),
);

interface SeparateOptions {
  /** For objects of several clusters, in the units of a world's `cost`. */
  maxWork: number;
  /** Whether neighbours that do not need each other count as several objects. */
  splits: boolean;
}

export function* separate(
  world: BaseWorld,
  clusters: readonly Cluster[],
  { maxWork, splits }: SeparateOptions,
): Work<LifeObject[]> {
  const { setup } = world;
  const budget = { left: maxWork };
  const objects: LifeObject[] = [];
  const left = new Set(clusters);
  const objectsIn = createFormFinder(setup, splits);

  /** Takes some clusters as objects, if together they repeat. */
  function* tryTogether(
    group: readonly Cluster[],
    cells: LiveCell[],
    longest: number,
  ): Work<boolean> {
    const recurrence = cells.length
      ? yield* recurrenceOf(setup, cells, longest, budget)
      : undefined;
    if (!recurrence) return false;
    objects.push(...(yield* objectsIn(cells, recurrence)));
    for (const cluster of group) left.delete(cluster);
    return true;
  }

  if (world.population <= SMALL_BOARD * setup.rule.range) {
    const staying = yield* withoutEscapingShips(clusters, setup.rule);
    const found = yield* tryTogether(staying, cellsOf(staying), MAX_PERIOD);
    // The ships that escort a larger one seem to be leaving it.
    if (!found && staying.length < clusters.length)
      yield* tryTogether(clusters, cellsOf(clusters), MAX_PERIOD);
  }

  const restless = [...left].filter((cluster) => !cluster.motion && !cluster.isFragment);
  const owners = new CellMap<Cluster>();
  if (restless.length) {
    yield* forRange(clusters.length, (index) => {
      const cluster = clusters[index]!;
      if (!cluster.isFragment)
        for (const [x, y] of cluster.cells) owners.set(...(fold(world, x, y) ?? [x, y]), cluster);
    });
  }
  const ownerOf = (x: number, y: number) => owners.get(...(fold(world, x, y) ?? [x, y]));
  for (const { reach, longest, admits } of TRIALS) {
    const tried = new Set<Cluster>();
    for (const seed of restless) {
      if (tried.has(seed) || !left.has(seed) || budget.left <= 0) continue;
      const { cells, whole } = createFinder(world, {
        gap: (x, y) => (ownerOf(x, y)?.motion ? TOUCHING : reach),
        within: (x, y) => left.has(owners.get(x, y)!) && admits(owners.get(x, y)!),
        largest: SMALL_BOARD,
        acrossSeams: true,
      })(seed.cells[0]!);
      const group = [...new Set(cells.map(([x, y]) => ownerOf(x, y)!))];
      for (const cluster of group) tried.add(cluster);
      budget.left -= 4 * cells.length * reach ** 2 * setup.rule.range;
      if (whole) yield* tryTogether(group, cells, longest);
      yield;
    }
  }

  for (const { cells, motion, isFragment } of left) {
    if (motion) objects.push(...(yield* objectsIn(cells, { ...motion, emits: false })));
    else if (!isFragment) objects.push({ cells });
    yield;
  }
  const rest = cellsOf(clusters.filter(({ isFragment }) => isFragment));
  return rest.length ? [...objects, { cells: rest }] : objects;
}
