import { findPattern } from "../catalogue/find-pattern.js";
import { BOUNCE } from "../edges/bounce.js";
import { MARGIN } from "../edges/margin.js";
import { plainBoundary } from "../edges/seams.js";
import { fail } from "../errors.js";
import { kernelWithLazySimd } from "../kernel/fetch-simd.js";
import { withTableKernels } from "../kernel/table-kernel.js";
import type { Runs } from "../patterns/runs.js";
import { parseRule } from "../rules/parse-rule.js";
import { parseSuffix } from "../rules/suffix.js";
import { GridWorld } from "../storage/grid/grid-world.js";
import { PlaneWorld } from "../storage/plane/plane-world.js";
import { BaseWorld, type Setup } from "../world/base-world.js";
import type { Engine } from "./engine.js";
import { hashLife } from "./load-hashlife.js";

function store(setup: Setup, runs: Runs): BaseWorld {
  const { board } = setup;
  switch (board.edges) {
    case "infinite":
      return PlaneWorld.from(setup, runs);
    case "bounce":
      return GridWorld.from(setup, BOUNCE, runs);
    case "margin":
      return GridWorld.from(setup, MARGIN, runs);
    default:
      return GridWorld.from(setup, plainBoundary(board), runs);
  }
}

/** Every format, rule and edge. Only a quadtree Pattern needs more: `await loadHashLife()`. */
export const FULL_ENGINE: Engine = {
  findPattern,
  parseRule,
  parseSuffix,
  store,
  storeTree: (...inputs) =>
    hashLife.loaded?.worldFromTree(...inputs) ??
    fail("not-loaded", "This pattern is a quadtree. Call `await loadHashLife()` first."),
  kernelFor: /* @__PURE__ */ withTableKernels(kernelWithLazySimd),
};
