import type { Task } from "../task.js";
import type { LiveCell } from "../rect.js";
import type { BaseWorld, Setup } from "../world/base-world.js";
import { alone, cellsOf, holds, listLiveCells } from "./cell-lists.js";
import { clustersOf } from "./clusters.js";
import { stepped } from "../world/stepped.js";
import { withoutEscapingShips } from "./trajectories.js";

/** How a group of cells repeats when it runs alone. */
export interface Recurrence {
  readonly period: number;
  readonly dx: number;
  readonly dy: number;
  /** Whether the cells emit ships, as a gun does. */
  readonly emits: boolean;
}

/**
 * Runs cells alone until they return to their starting shape, ignoring ships that leave. Gives up
 * after `longest` generations.
 */
export function* recurrenceOf(
  setup: Setup,
  cells: readonly LiveCell[],
  longest: number,
): Task<Recurrence | undefined> {
  const first = yield* alone(setup, cells);
  const { x, y } = first.bounds!;
  for (let world = first; world.generation < longest;) {
    world = yield* stepped(world);
    const { generation: period, population, bounds } = world;
    if (!bounds) return;
    const [dx, dy] = [bounds.x - x, bounds.y - y];
    if (population === cells.length && (yield* holds(world, cells, dx, dy)))
      return { period, dx, dy, emits: false };
    if (
      population > cells.length &&
      (yield* holds(world, cells)) &&
      (yield* onlyAddsEscapingShips(world, first))
    )
      return { period, dx: 0, dy: 0, emits: true };
    // A cost of 0 means that every tile is asleep, so the cells have settled into a different
    // shape.
    if (!world.cost && period > 2) return;
  }
}

function* onlyAddsEscapingShips(world: BaseWorld, first: BaseWorld): Task<boolean> {
  const staying = cellsOf(yield* withoutEscapingShips(yield* clustersOf(world), world.setup.rule));
  // A still life next to one departing ship would pass the first test, so the population must grow
  // again.
  return (
    (yield* holds(first, staying)) &&
    (yield* stepped(world, world.generation)).population > world.population
  );
}

/** Returns the cells of each generation from 0 to `period`, inclusive. */
export function* phasesOf(
  setup: Setup,
  cells: readonly LiveCell[],
  period: number,
): Task<LiveCell[][]> {
  const phases = [[...cells]];
  for (let world = yield* alone(setup, cells); phases.length <= period;) {
    world = yield* stepped(world);
    phases.push(yield* listLiveCells(world));
  }
  return phases;
}
