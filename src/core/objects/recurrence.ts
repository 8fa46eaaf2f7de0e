import type { LiveCell } from "../rect.js";
import type { Work } from "../work.js";
import { BaseWorld, type Setup } from "../world/base-world.js";
import { alone, cellsOf, clustersOf, holds, liveCellsOf } from "./clusters.js";
import { withoutEscapingShips } from "./trajectories.js";

/** How some cells come back when left alone. */
export interface Recurrence {
  readonly period: number;
  readonly dx: number;
  readonly dy: number;
  /** Whether they send ships away meanwhile, as a gun does. */
  readonly emits: boolean;
}

/** Counts the work that a search may still do, in the units of a world's `cost`. */
export interface Budget {
  left: number;
}

/** Runs some cells until they are back as they began, but for ships that leave. */
export function* recurrenceOf(
  setup: Setup,
  cells: readonly LiveCell[],
  longest: number,
  budget: Budget = { left: Infinity },
): Work<Recurrence | undefined> {
  const first = alone(setup, cells);
  const { x, y } = first.bounds!;
  for (
    let world = first.step();
    world.bounds && world.generation <= longest && budget.left > 0;
    world = world.step()
  ) {
    const { generation: period, population, bounds } = world;
    const [dx, dy] = [bounds.x - x, bounds.y - y];
    if (population === cells.length && holds(world, cells, dx, dy))
      return { period, dx, dy, emits: false };
    if (
      population > cells.length &&
      holds(world, cells) &&
      (yield* onlyAddsEscapingShips(world, first))
    )
      return { period, dx: 0, dy: 0, emits: true };
    // A cost of 0 means that every tile is asleep: it has settled into something else.
    if (!world.cost && period > 2) return;
    budget.left -= world.frameCost;
    yield;
  }
}

function* onlyAddsEscapingShips(world: BaseWorld, first: BaseWorld): Work<boolean> {
  const staying = cellsOf(yield* withoutEscapingShips(yield* clustersOf(world), world.setup.rule));
  // A still life that a ship has just left would pass, so it must do the same again.
  return holds(first, staying) && world.step(world.generation).population > world.population;
}

/** The cells of each generation, from the first to the one that ends a period. */
export function* phasesOf(
  setup: Setup,
  cells: readonly LiveCell[],
  period: number,
): Work<LiveCell[][]> {
  const phases = [[...cells]];
  for (let world = alone(setup, cells); phases.length <= period; yield) {
    world = world.step();
    phases.push(liveCellsOf(world));
  }
  return phases;
}
