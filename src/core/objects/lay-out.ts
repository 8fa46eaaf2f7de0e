import type { Runs } from "../patterns/runs.js";
import { wrap } from "../rect.js";
import { endlessAxes } from "../rules/board.js";
import { storeAlone } from "../storage/alone.js";
import type { BaseWorld } from "../world/base-world.js";
import { SHIP_GAPS, TOUCHING } from "./find-objects.js";

/**
 * A world's cells at generation 0, where they can be judged: on an open plane, with what lies across
 * the seam of a torus or tube in one piece. Cells that reach all round a tube need it, and stay there.
 */
export function layOut(world: BaseWorld): BaseWorld {
  const { setup } = world;
  const { board, rule } = setup;
  const runs = world.runs();
  if (board.shift || (board.edges !== "torus" && board.edges !== "tube"))
    return storeAlone(setup, runs);

  const [across, down] = endlessAxes(board).map((isEndless, axis) => {
    if (isEndless) return;
    const size = axis ? board.height : board.width;
    return { size, ...placeToCut(takenAlong(runs, axis, size), SHIP_GAPS.at(-1)! * rule.range) };
  });
  if (board.edges === "tube" && (across ?? down)!.gap <= TOUCHING * rule.range)
    return world.withSetup({ ...setup, generation: 0 });
  const turn = (place: number, cut: typeof across) =>
    cut ? wrap(place - cut.start, cut.size) : place;
  return storeAlone(setup, (visit) =>
    runs((x, y, length, state) => visit(turn(x, across), turn(y, down), length, state)),
  );
}

/** For each column, or each row, whether it has cells. */
function takenAlong(runs: Runs, axis: number, size: number): Uint8Array {
  const taken = new Uint8Array(size);
  runs((x, y, length) => (axis ? taken.fill(1, y, y + 1) : taken.fill(1, x, x + length)));
  return taken;
}

/** The seam, if the gap there is wider than `enough`, and else the end of the widest gap. */
function placeToCut(taken: Uint8Array, enough: number): { start: number; gap: number } {
  const places = [...taken.keys()].filter((place) => taken[place]);
  const gaps = places.map((place, at) => place - (places[at - 1] ?? places.at(-1)! - taken.length));
  const gap = gaps[0]! > enough ? gaps[0]! : Math.max(0, ...gaps);
  return { start: places[gaps.indexOf(gap)] ?? 0, gap };
}
