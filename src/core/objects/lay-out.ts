// Copies a world so that as few objects as possible cross a seam.
import { READ_COST, type Task } from "../task.js";
import { moved } from "../live-cells.js";
import { wrap, type Cell, type LiveCell } from "../rect.js";
import { endlessAxes } from "../rules/board.js";
import { storeOnEmptyPlane } from "../storage/alone.js";
import type { BaseWorld } from "../world/base-world.js";
import { fold } from "./find-objects.js";
import { findCuts, type Cuts } from "./seams.js";

/** Copying a larger world would take longer than one slice of work. */
const MAX_CELLS_TO_CENTER = 50_000;

/**
 * Returns a world's cells at generation 0 on an infinite plane, where they can be identified.
 * Objects that cross the seam of a torus or tube are put back in one piece. Cells that reach all
 * the way around a tube depend on the tube, and stay in it.
 */
export function* layOut(world: BaseWorld): Task<BaseWorld> {
  const { setup } = world;
  const cuts = yield* findCuts(world);
  const reachesAround = cuts?.some((gap) => gap && !gap.isOpen);
  if (reachesAround && world.edges === "tube") return world.withSetup({ ...setup, generation: 0 });
  // A pattern that fills a torus, such as random cells or a gun in its bounding box, is taken as it
  // lies.
  const starts = cuts?.map((gap, axis) =>
    reachesAround && gap!.width <= (axis ? world.height : world.width) / 2 ? 0 : gap?.end,
  );
  if (starts) return yield* copyFrom(world, originOf(world, starts));
  yield { cost: READ_COST * world.population };
  return storeOnEmptyPlane(setup, world.runs());
}

/**
 * A world that is shifted so that its seams cut through as few objects as possible. It can be read,
 * but not stepped.
 */
export interface CenteredWorld {
  readonly world: BaseWorld;
  /** Moves an object back to where it is on the original board. It stays in one piece. */
  readonly restore: (cells: LiveCell[]) => LiveCell[];
}

export function* center(world: BaseWorld): Task<CenteredWorld> {
  const cuts: Cuts | undefined =
    world.population > MAX_CELLS_TO_CENTER ? undefined : yield* findCuts(world);
  if (!cuts) return { world, restore: (cells) => cells };
  const origin = originOf(
    world,
    cuts.map((gap) => gap && gap.end - (gap.width >> 1)),
  );
  return {
    world: (yield* copyFrom(world, origin)).withSetup(world.setup),
    restore(cells) {
      const [x, y] = cells[0]!;
      const [column, row] = fold(world, x + origin[0], y + origin[1])!;
      return moved(cells, column - x, row - y);
    },
  };
}

/** Along the infinite axis of a tube, a copy starts at the first live cell. */
const originOf = ({ bounds }: BaseWorld, [x, y]: readonly (number | undefined)[]): Cell => [
  x ?? bounds!.x,
  y ?? bounds!.y,
];

/** Copies a torus or tube to the plane, with the cell `origin` at 0,0. */
function* copyFrom(world: BaseWorld, [left, top]: Cell): Task<BaseWorld> {
  const { width, height, setup } = world;
  const [isEndlessAcross, isEndlessDown] = endlessAxes(setup.board);
  yield { cost: READ_COST * world.population };
  return storeOnEmptyPlane(setup, (visit) =>
    world.runs()((x, y, length, state) => {
      const row = isEndlessDown ? y - top : wrap(y - top, height);
      if (isEndlessAcross) return visit(x - left, row, length, state);
      const column = wrap(x - left, width);
      const excess = Math.max(0, column + length - width);
      visit(column, row, length - excess, state);
      if (excess) visit(0, row, excess, state);
    }),
  );
}
