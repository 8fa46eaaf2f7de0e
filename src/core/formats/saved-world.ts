import { checkListable } from "../checks.js";
import { buildPattern, type PatternDetails } from "../patterns/build-pattern.js";
import type { Pattern } from "../patterns/pattern.js";
import { isBounded, middleOfGrid } from "../rules/board.js";
import { formatSuffix } from "../rules/suffix.js";
import { asBaseWorld, type Setup } from "../world/base-world.js";
import type { World } from "../world/world.js";

/**
 * Returns the details that a Pattern of a world's cells needs in order to load as the same world.
 */
export function detailsOfSetup({
  rule,
  board,
  generation,
}: Omit<Setup, "kernelFor">): PatternDetails {
  const { edges, width, height, margin } = board;
  const suffix = formatSuffix(board);
  // Golly has neither of these edges. Its board with dead walls is the closest.
  const nearest = edges === "alive" || edges === "bounce" ? `:P${width},${height}` : suffix;
  const [x, y] = middleOfGrid(board);
  return {
    rule: rule.text + nearest,
    generation,
    origin: [0 - x, 0 - y],
    ...((!suffix || !isBounded(board)) && {
      board: { edges, width, height, ...(edges === "margin" && { margin }) },
    }),
  };
}

/**
 * Returns a world as a Pattern. If `withBoard` is true, the Pattern loads as the same world,
 * including its hidden margin. Otherwise it holds only the visible cells, at the world's
 * coordinates.
 */
export function patternOfWorld(world: World, withBoard: boolean): Pattern {
  checkListable(world.population);
  const { storedExtent, setup } = asBaseWorld(world);
  return withBoard
    ? buildPattern(asBaseWorld(world).runs(storedExtent), detailsOfSetup(setup))
    : buildPattern(asBaseWorld(world).runs(), { rule: world.rule, origin: [0, 0] });
}
