import { lowestBit } from "../bits.js";
import { wrap } from "../rect.js";
import { endlessAxes } from "../rules/board.js";
import { storeOnEmptyPlane } from "../storage/alone.js";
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
    return storeOnEmptyPlane(setup, runs);

  const [across, down] = endlessAxes(board).map((isEndless, axis) => {
    if (isEndless) return;
    const size = axis ? board.height : board.width;
    const { start, gap } = placeToCut(
      cellsJoinedAcrossSeams(world, axis),
      size,
      SHIP_GAPS.at(-1) * rule.range,
    );
    // What fills most of a torus, such as a soup or a snug gun, is meant as it lies.
    return { size, gap, start: board.edges === "torus" && gap <= size / 2 ? 0 : start };
  });
  if (board.edges === "tube" && (across ?? down)!.gap <= TOUCHING * rule.range)
    return world.withSetup({ ...setup, generation: 0 });
  if (!across?.start && !down?.start) return storeOnEmptyPlane(setup, runs);
  const turn = (place: number, cut: typeof across) =>
    cut ? wrap(place - cut.start, cut.size) : place;
  return storeOnEmptyPlane(setup, (visit) =>
    runs((x, y, length, state) => visit(turn(x, across), turn(y, down), length, state)),
  );
}

/** The columns, or the rows, that have cells, in order. */
function cellsJoinedAcrossSeams(world: BaseWorld, axis: number): number[] {
  const words = new Map<number, number>();
  world.forEachWord((x, y, bits) =>
    axis ? words.set(y, 1) : words.set(x, bits | (words.get(x) ?? 0)),
  );
  const places: number[] = [];
  words.forEach((bits, start) => {
    for (; bits; bits &= bits - 1) places.push(start + lowestBit(bits));
  });
  return places.sort((a, b) => a - b);
}

/** The seam, if the gap there is wider than `enough`, and else the end of the widest gap. */
function placeToCut(
  places: number[],
  size: number,
  enough: number,
): { start: number; gap: number } {
  const gaps = places.map((place, at) => place - (places[at - 1] ?? places.at(-1) - size));
  const gap = gaps[0]! > enough ? gaps[0]! : Math.max(0, ...gaps);
  return { start: places[gaps.indexOf(gap)] ?? 0, gap };
}
