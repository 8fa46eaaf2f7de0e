// Conversions between lists of cells and worlds.
import { COPY_COST, READ_COST, type Task } from "../task.js";
import { liveCell } from "../live-cells.js";
import { runsOfCells } from "../patterns/runs.js";
import type { LiveCell, Rect } from "../rect.js";
import { storeOnEmptyPlane } from "../storage/alone.js";
import type { BaseWorld, Setup } from "../world/base-world.js";

/** The cost of creating an empty world. */
const WORLD_COST = 2000;

export function cellsOf(parts: readonly { cells: readonly LiveCell[] }[]): LiveCell[] {
  // This loop is several times faster than `flatMap`, which keeps a slice of work short on a large
  // board.
  const all: LiveCell[] = [];
  for (const { cells } of parts) for (const cell of cells) all.push(cell);
  return all;
}

/** Returns a world that has only these cells, on an infinite plane. */
export function* alone(setup: Setup, cells: readonly LiveCell[]): Task<BaseWorld> {
  yield { cost: WORLD_COST + COPY_COST * cells.length };
  return storeOnEmptyPlane(setup, runsOfCells(cells));
}

/**
 * Whether the world has all of these cells, in their states, when they are moved by `dx` and `dy`.
 */
export function* holds(
  world: BaseWorld,
  cells: readonly LiveCell[],
  dx = 0,
  dy = 0,
): Task<boolean> {
  const missing = cells.findIndex(([x, y, state = 1]) => world.read(x + dx, y + dy) !== state);
  yield { cost: COPY_COST + READ_COST * (missing < 0 ? cells.length : missing) };
  return missing < 0;
}

/** Returns the cells of a world or an area in reading order, with their states. */
export const liveCellsOf = (world: BaseWorld, area?: Rect): LiveCell[] =>
  Array.from(world.cells(area), (cell) =>
    world.states > 2 ? liveCell(...cell, world.read(...cell)) : cell,
  );

/** {@link liveCellsOf} as a task. */
export function* listLiveCells(world: BaseWorld, area?: Rect): Task<LiveCell[]> {
  const cells = liveCellsOf(world, area);
  yield { cost: world.bytes / 8 + COPY_COST * cells.length };
  return cells;
}
