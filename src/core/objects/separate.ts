// Finds the objects in a world. Most objects are one cluster, or part of one. An unstable cluster
// is tried again with more and more of its surroundings, because it may be a detached part of a
// ship or an oscillator.
import { COPY_COST, withinBudget, type Task } from "../task.js";
import type { LiveCell } from "../rect.js";
import type { BaseWorld } from "../world/base-world.js";
import { cellsOf } from "./cell-lists.js";
import { CellMap } from "./cell-map.js";
import type { Cluster } from "./clusters.js";
import { createFinder, fold, TOUCHING } from "./find-objects.js";
import { createFormFinder, type Form } from "./forms.js";
import { isShip } from "./motion.js";
import { recurrenceOf, type Recurrence } from "./recurrence.js";
import { withoutEscapingShips } from "./trajectories.js";

export interface LifeObject {
  /** The cells lie beyond the board if the object crosses a seam. */
  readonly cells: LiveCell[];
  /** Absent if the object has not settled. */
  readonly form?: Form;
}

/**
 * A board with at most this population, times the rule's range, is first tried as a whole. That
 * finds machines whose parts exchange gliders.
 */
const SMALL_BOARD = 1500;
const MAX_PERIOD = 512;

const isUnstable = ({ motion }: Cluster) => !motion;
const isNoShip = ({ motion }: Cluster) => !isShip(motion);

/**
 * The ways to extend an unstable cluster, cheapest first: how far to search, which clusters to
 * include, and the longest period to try.
 */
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
  /** The budget of the search for objects that consist of several clusters. */
  searchCost: number;
  /** Whether adjacent parts that do not depend on each other count as separate objects. */
  splits: boolean;
}

export function* separate(
  world: BaseWorld,
  clusters: readonly Cluster[],
  { searchCost, splits }: SeparateOptions,
): Task<LifeObject[]> {
  const search: Search = { world, left: new Set(clusters), groups: [] };
  const owners = yield* mapOwners(world, clusters);
  yield* withinBudget(searchCost, findGroups(search, owners));

  const objects: LifeObject[] = [];
  const objectsIn = createFormFinder(world.setup, splits);
  for (const { cells, recurrence } of search.groups)
    objects.push(...(yield* objectsIn(cells, recurrence)));
  for (const { cells, motion, isFragment } of search.left) {
    if (motion) objects.push(...(yield* objectsIn(cells, { ...motion, emits: false })));
    else if (!isFragment) objects.push({ cells });
  }
  const rest = cellsOf(clusters.filter(({ isFragment }) => isFragment));
  return rest.length ? [...objects, { cells: rest }] : objects;
}

/**
 * The state of a search for clusters that repeat together. It stays valid if the search is stopped
 * at any point.
 */
interface Search {
  readonly world: BaseWorld;
  /** The clusters that are in no group. */
  readonly left: Set<Cluster>;
  readonly groups: { cells: LiveCell[]; recurrence: Recurrence }[];
}

const isSeed = ({ motion, isFragment }: Cluster) => !motion && !isFragment;

/**
 * Maps each cell to its cluster. The map is left empty if no cluster needs to search for neighbors.
 */
function* mapOwners(world: BaseWorld, clusters: readonly Cluster[]): Task<CellMap<Cluster>> {
  const owners = new CellMap<Cluster>();
  for (const cluster of clusters.some(isSeed) ? clusters : []) {
    if (cluster.isFragment) continue;
    yield { cost: COPY_COST * cluster.cells.length };
    for (const [x, y] of cluster.cells) owners.set(...(fold(world, x, y) ?? [x, y]), cluster);
  }
  return owners;
}

function* findGroups(search: Search, owners: CellMap<Cluster>): Task {
  const { world, left } = search;
  const { rule } = world.setup;
  if (world.population <= SMALL_BOARD * rule.range) {
    const all = [...left];
    const staying = yield* withoutEscapingShips(all, rule);
    const found = yield* tryTogether(search, staying, cellsOf(staying), MAX_PERIOD);
    // Ships that are part of a larger ship look as if they were leaving, so try again with them
    // included.
    if (!found && staying.length < all.length)
      yield* tryTogether(search, all, cellsOf(all), MAX_PERIOD);
  }

  const seeds = [...left].filter(isSeed);
  const ownerOf = (x: number, y: number) => owners.get(...(fold(world, x, y) ?? [x, y]));
  for (const { reach, longest, admits } of TRIALS) {
    const tried = new Set<Cluster>();
    for (const seed of seeds) {
      if (tried.has(seed) || !left.has(seed)) continue;
      const { cells, whole } = yield* createFinder(world, {
        gap: (x, y) => (ownerOf(x, y)?.motion ? TOUCHING : reach),
        within: (x, y) => left.has(owners.get(x, y)!) && admits(owners.get(x, y)!),
        largest: SMALL_BOARD,
        acrossSeams: true,
      })(seed.cells[0]!);
      yield { cost: COPY_COST * cells.length };
      const group = [...new Set(cells.map(([x, y]) => ownerOf(x, y)!))];
      for (const cluster of group) tried.add(cluster);
      if (whole) yield* tryTogether(search, group, cells, longest);
    }
  }
}

/** Records the clusters as a group if they repeat together, and returns whether they do. */
function* tryTogether(
  { world, left, groups }: Search,
  clusters: readonly Cluster[],
  cells: LiveCell[],
  longest: number,
): Task<boolean> {
  const recurrence = cells.length ? yield* recurrenceOf(world.setup, cells, longest) : undefined;
  if (!recurrence) return false;
  groups.push({ cells, recurrence });
  for (const cluster of clusters) left.delete(cluster);
  return true;
}
