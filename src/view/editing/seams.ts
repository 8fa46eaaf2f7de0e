import { contains, wrap, type Cell } from "../../core/rect.js";
import type { Board } from "../../core/rules/board.js";
import type { Neighborhood } from "../../core/rules/rule.js";
import type { BaseWorld } from "../../core/worlds/base-world.js";

/** The cell that is reached by going over a board's rim to a place, if the edges there are joined. */
export function overTheRim(board: Board, [x, y]: Cell): Cell | undefined {
  const { edges, width, height, shift, sideways } = board;
  const [lapsX, lapsY] = [Math.floor(x / width), Math.floor(y / height)];
  const hasCorners = edges === "sphere" || edges === "cross-surface";
  if (!hasCorners && edges !== "torus" && edges !== "klein") return;
  if (hasCorners && lapsX && lapsY) return [x - lapsX, y - lapsY];
  if (edges === "sphere") return [y - lapsY, x - lapsX];

  const carry = (along: number, laps: number) =>
    edges === "torus" ? along + laps * shift : laps ? -1 - along - shift : along;
  return [
    wrap(hasCorners || !sideways ? carry(x, lapsY) : x, width),
    wrap(hasCorners || sideways ? carry(y, lapsX) : y, height),
  ];
}

const COUNTS_AS_NEIGHBOR: Record<Neighborhood, (dx: number, dy: number) => boolean> = {
  moore: (dx, dy) => dx !== 0 || dy !== 0,
  hexagonal: (dx, dy) => dx !== -dy,
  "von-neumann": (dx, dy) => Math.abs(dx + dy) === 1,
};

/** A cell's live neighbours as the rule counts them, over the rim too. */
export function countNeighbors(world: BaseWorld, [x, y]: Cell): number {
  const { board, rule } = world.setup;
  const stateAt = (...place: Cell) => {
    if (contains(world.storedExtent, ...place)) return world.read(...place);
    const cell = overTheRim(board, place);
    return cell ? world.get(...cell) : Number(board.edges === "alive");
  };
  let count = 0;
  for (const dy of [-1, 0, 1]) {
    for (const dx of [-1, 0, 1]) {
      if (COUNTS_AS_NEIGHBOR[rule.neighborhood](dx, dy)) count += stateAt(x + dx, y + dy);
    }
  }
  return count;
}
