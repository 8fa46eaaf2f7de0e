import { findPattern } from "../catalogue/find-pattern.js";
import { BOUNCE } from "../edges/bounce.js";
import { MARGIN } from "../edges/margin.js";
import { plainBoundary } from "../edges/seams.js";
import { fail } from "../errors.js";
import { kernelWithLazySimd } from "../kernel/fetch-simd.js";
import { withTableKernels } from "../kernel/table-kernel.js";
import { convertRuns, withinStates } from "../patterns/run-states.js";
import type { Runs } from "../patterns/runs.js";
import { isBounded, type Edges } from "../rules/board.js";
import { checkRuleOnBoard } from "../rules/limits.js";
import { parseRule } from "../rules/parse-rule.js";
import { CONWAY_RULE, isSimple } from "../rules/rule.js";
import { parseSuffix } from "../rules/suffix.js";
import type { Boundary } from "../storage/boundary.js";
import { ChunkWorld } from "../storage/chunks/chunk-world.js";
import { GridWorld } from "../storage/grid/grid-world.js";
import { PlaneWorld } from "../storage/plane/plane-world.js";
import { BaseWorld, type Setup } from "../world/base-world.js";
import type { Engine } from "./engine.js";
import { hashLife } from "./load-hashlife.js";
import { createPlaneStepper } from "./plane-stepper.js";
import { watchSettling } from "./watch-settling.js";

const BOUNDARIES: Partial<Record<Edges, Boundary>> = { bounce: BOUNCE, margin: MARGIN };

function store(setup: Setup, runs: Runs, sourceRule?: string): BaseWorld {
  const { board, rule } = setup;
  const boundary = BOUNDARIES[board.edges] ?? plainBoundary(board);
  const known = sourceRule
    ? convertRuns(runs, () => parseRule(sourceRule), rule)
    : withinStates(runs, rule.states);
  if (isSimple(rule) && isBounded(board)) return GridWorld.from(setup, boundary, known);
  if (isSimple(rule) && board.edges === "infinite") return PlaneWorld.from(setup, known);
  return ChunkWorld.from(setup, boundary, known);
}

function changeRule(setup: Setup, world: BaseWorld): BaseWorld {
  if (isSimple(setup.rule) && isSimple(world.setup.rule)) return world.withSetup(setup);
  return store(setup, world.runs(setup.board.margin ? world.storedExtent : undefined), world.rule);
}

/**
 * The engine for every format, rule and edge. A quadtree Pattern also needs `await loadHashLife()`.
 */
export const FULL_ENGINE: Engine = {
  findPattern,
  parseRule,
  parseSuffix,
  checkRuleOnBoard,
  store,
  changeRule,
  storeTree(pattern, setup, x, y) {
    const board = { ...setup.board, edges: "infinite", margin: 0 } as const;
    return (
      hashLife.loaded?.worldFromTree(pattern, { ...setup, rule: CONWAY_RULE, board }, x, y) ??
      fail("not-loaded", "This pattern is a quadtree. Call `await loadHashLife()` first.")
    );
  },
  createPlaneStepper,
  watchSettling,
  kernelFor: /* @__PURE__ */ withTableKernels(kernelWithLazySimd),
};
