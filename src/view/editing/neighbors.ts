import { cellBeyond } from "../../core/edges/seams.js";
import { contains, type Cell } from "../../core/rect.js";
import type { Neighborhood } from "../../core/rules/rule.js";
import type { BaseWorld } from "../../core/world/base-world.js";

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
    const cell = cellBeyond(board, ...place);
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
