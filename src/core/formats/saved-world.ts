import { checkListable } from "../checks.js";
import { buildPattern, type PatternDetails } from "../patterns/build-pattern.js";
import type { Pattern } from "../patterns/pattern.js";
import { isBounded, middleOfGrid } from "../rules/board.js";
import { formatSuffix } from "../rules/suffix.js";
import { asBaseWorld, type Setup } from "../world/base-world.js";
import type { World } from "../world/world.js";

/** The details with which a Pattern of a world's cells loads as that same world. */
export function detailsOfSetup({
  rule,
  board,
  generation,
}: Omit<Setup, "kernelFor">): PatternDetails {
  const { edges, width, height, margin } = board;
  const suffix = formatSuffix(board);
  // Of the boards that Golly has, one with dead walls is nearest to these two.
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
 * With its board, a Pattern that loads as the same world, hidden band included.
 * Without, the cells that the world shows, at its own coordinates.
 */
export function patternOfWorld(world: World, withBoard: boolean): Pattern {
  checkListable(world.population);
  const { storedExtent, setup } = asBaseWorld(world);
  return withBoard
    ? buildPattern(asBaseWorld(world).runs(storedExtent), detailsOfSetup(setup))
    : buildPattern(asBaseWorld(world).runs(), { rule: world.rule, origin: [0, 0] });
}
