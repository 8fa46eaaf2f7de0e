// Copies of a world in which nothing lies across a seam that need not.
import { READ_COST, type Task } from "../budget.js";
import { moved } from "../live-cells.js";
import { wrap, type Cell, type LiveCell } from "../rect.js";
import { endlessAxes } from "../rules/board.js";
import { storeOnEmptyPlane } from "../storage/alone.js";
import type { BaseWorld } from "../world/base-world.js";
import { fold } from "./find-objects.js";
import { findCuts, type Cuts } from "./seams.js";

/** A larger world takes longer to copy than a slice of work may. */
const MAX_CELLS_TO_CENTER = 50_000;

/**
 * A world's cells at generation 0, where they can be judged: on an open plane, with what lies across
 * the seam of a torus or tube in one piece. Cells that reach all round a tube need it, and stay there.
 */
export function* layOut(world: BaseWorld): Task<BaseWorld> {
  const { setup } = world;
  const cuts = yield* findCuts(world);
  const reachesRound = cuts?.some((gap) => gap && !gap.isOpen);
  if (reachesRound && world.edges === "tube") return world.withSetup({ ...setup, generation: 0 });
  // What fills a torus, such as a soup or a gun in its bounding box, is meant as it lies.
  const starts = cuts?.map((gap, axis) =>
    reachesRound && gap!.width <= (axis ? world.height : world.width) / 2 ? 0 : gap?.end,
  );
  if (starts) return yield* copyFrom(world, originOf(world, starts));
  yield { cost: READ_COST * world.population };
  return storeOnEmptyPlane(setup, world.runs());
}

/** A world whose seams lie where they part the least. It can be read, but not stepped. */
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

/** Along a tube, a copy starts at the first cell. */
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
