import { liveCell } from "../live-cells.js";
import { runsOfCells } from "../patterns/runs.js";
import type { LiveCell, Rect } from "../rect.js";
import { storeOnEmptyPlane } from "../storage/alone.js";
import type { Work } from "../work.js";
import { BaseWorld, type Setup } from "../world/base-world.js";
import { createFinder } from "./find-objects.js";
import { motionOf, type Motion } from "./motion.js";

/** Live cells that touch, and what they do when left alone. An object may be several, and one may be several objects. */
export interface Cluster {
  readonly cells: LiveCell[];
  /** There is none if it is restless: it does not soon repeat, or is too large to try. */
  readonly motion?: Motion;
  /** Set for a piece of a cluster that is too large to gather in one slice of work. */
  readonly isFragment?: boolean;
}

const MAX_CLUSTER_CELLS = 4000;

/** Parts all of a world's cells into clusters, those in the hidden band too. */
export function* clustersOf(world: BaseWorld): Work<Cluster[]> {
  const find = createFinder(world, { largest: MAX_CLUSTER_CELLS, acrossSeams: true });
  const clusters: Cluster[] = [];
  let visited = 0;
  for (const seed of world.cells(world.storedExtent)) {
    const { cells, whole } = find(seed);
    if (whole) clusters.push({ cells, motion: motionOf(cells, world.setup) });
    else if (cells.length) clusters.push({ cells, isFragment: true });
    if (whole || ++visited % 256 === 0 || cells.length > 256) yield;
  }
  return clusters;
}

export function cellsOf(parts: readonly { cells: readonly LiveCell[] }[]): LiveCell[] {
  // Several times as fast as flatMap, which matters to a slice of work on a large soup.
  const all: LiveCell[] = [];
  for (const { cells } of parts) for (const cell of cells) all.push(cell);
  return all;
}

/** Some cells alone on the plane. */
export const alone = (setup: Setup, cells: readonly LiveCell[]): BaseWorld =>
  storeOnEmptyPlane(setup, runsOfCells(cells));

/** Whether all of some cells are in a world in their states, after a move. */
export const holds = (world: BaseWorld, cells: readonly LiveCell[], dx = 0, dy = 0) =>
  cells.every(([x, y, state = 1]) => world.read(x + dx, y + dy) === state);

/** The cells of a world or an area in reading order, with their states. */
export const liveCellsOf = (world: BaseWorld, area?: Rect): LiveCell[] =>
  Array.from(world.cells(area), (cell) =>
    world.states > 2 ? liveCell(...cell, world.read(...cell)) : cell,
  );
