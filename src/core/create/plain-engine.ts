import { findNamedPattern } from "../catalogue/named-pattern.js";
import { plainBoundary } from "../edges/seams.js";
import { kernelWithLazySimd } from "../kernel/fetch-simd.js";
import { EMPTY_PATTERN, isPattern, isTree, mayHoldRows } from "../patterns/pattern.js";
import type { Edges } from "../rules/board.js";
import { CONWAY, CONWAY_RULE } from "../rules/rule.js";
import { GridWorld } from "../storage/grid/grid-world.js";
import { isWorld } from "../world/world.js";
import { chooseEdges } from "./choose-board.js";
import { boardPreferences } from "./choose-setup.js";
import type { Engine } from "./engine.js";
import type { WorldOptions } from "./world-options.js";

/**
 * The small engine for built-in patterns and Conway's rule on simple edges. Check
 * {@link canUsePlainEngine} first.
 */
export const PLAIN_ENGINE: Engine = {
  findPattern: (name) => findNamedPattern(name as string)!,
  parseRule: () => CONWAY_RULE,
  parseSuffix: () => undefined,
  store: (setup, runs) => GridWorld.from(setup, plainBoundary(setup.board), runs),
  kernelFor: kernelWithLazySimd,
};

const OTHER_EDGES: readonly Edges[] = ["infinite", "bounce", "margin", "tube", "corridor"];

/** Whether the plain engine gives the same world, or the same error, as the full one. */
export function canUsePlainEngine({ pattern = EMPTY_PATTERN, ...options }: WorldOptions): boolean {
  if (typeof pattern === "string" && mayHoldRows(pattern)) return false;
  const source = typeof pattern === "string" ? findNamedPattern(pattern) : pattern;
  if (!isWorld(source) && (!isPattern(source) || isTree(source))) return false;
  if ([options.rule, source.rule].some((rule) => (rule ?? CONWAY) !== CONWAY)) return false;
  return !OTHER_EDGES.includes(
    chooseEdges(boardPreferences(PLAIN_ENGINE, options, source), source),
  );
}
