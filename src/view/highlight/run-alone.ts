import { runAhead } from "../../core/create/run-ahead.js";
import { attempt } from "../../core/attempt.js";
import { fail } from "../../core/errors.js";
import { moved } from "../../core/live-cells.js";
import { chargeForRepeat, watchRepeats, type Repeat } from "../../core/objects/repeats.js";
import { moveRuns } from "../../core/patterns/runs.js";
import { wrap, type Cell } from "../../core/rect.js";
import type { BaseWorld } from "../../core/world/base-world.js";
import { addCheckpoint } from "../../core/world/checkpoints.js";

/** The budget for finding a cycle, which is about half a second in all. */
const MAX_SEARCH_COST = 5e7;
const MAX_CELLS = 20_000;

function getShapeAtOrigin(world: BaseWorld): number {
  const { x = 0, y = 0 } = world.bounds ?? {};
  return world.withCells(moveRuns(world.runs(), -x, -y)).fingerprint();
}

/**
 * Returns a function that gives the cells of any generation from `first` on. It keeps checkpoints,
 * and skips whole cycles once the cells repeat, so a late generation costs no more than an early one.
 */
export function runAlone(first: BaseWorld): (generation: number) => Cell[] {
  const { edges, shift, width, height } = first.setup.board;
  // Every place of a torus is alike, so a spaceship repeats there as soon as it does on the plane.
  const wraps = edges === "torus" && !shift;
  const repeatOf = watchRepeats(wraps ? getShapeAtOrigin : undefined);
  let cycle: Repeat | undefined = repeatOf(first);
  let checkpoints = [first];
  let [searched, searchCost] = [first, 0];

  return (generation) => {
    while (!cycle && searched.generation < generation && searchCost < MAX_SEARCH_COST) {
      searchCost += searched.frameCost + chargeForRepeat(searched).cost;
      searched = searched.step();
      checkpoints = addCheckpoint(checkpoints, searched);
      cycle = repeatOf(searched);
    }
    const { since = generation, period = 1, dx = 0, dy = 0 } = cycle ?? {};
    const laps = Math.max(0, Math.floor((generation - since) / period));
    checkpoints =
      attempt(() => runAhead(checkpoints, generation - laps * period - first.generation)).value ??
      fail("too-large", `Generation ${generation} is too far to follow a Highlight's cells to.`);
    const world = checkpoints.at(-1)!;
    if (world.population > MAX_CELLS)
      fail("too-large", `A Highlight can follow at most ${MAX_CELLS} cells.`);
    if (!wraps) return moved([...world.cells()], laps * dx, laps * dy);
    return moved([...world.cells()], (laps % width) * dx, (laps % height) * dy)
      .map(([x, y]): Cell => [wrap(x, width), wrap(y, height)])
      .sort((a, b) => a[1] - b[1] || a[0] - b[0]);
  };
}
