import type { Runs } from "../patterns/runs.js";
import { withinStates } from "../patterns/run-states.js";
import type { Board } from "../rules/board.js";
import { isSimple } from "../rules/rule.js";
import { BaseWorld, type Setup } from "../world/base-world.js";
import { ChunkWorld } from "./chunks/chunk-world.js";
import { PlaneWorld } from "./plane/plane-world.js";

const PLANE: Board = {
  edges: "infinite",
  width: 1,
  height: 1,
  margin: 0,
  shift: 0,
  sideways: false,
};

/**
 * Returns a world at generation 0 that has only these cells, on an infinite plane under the setup's
 * rule.
 */
export function storeOnEmptyPlane({ rule, kernelFor }: Setup, runs: Runs): BaseWorld {
  const setup = { rule, board: PLANE, generation: 0, kernelFor };
  return isSimple(rule)
    ? PlaneWorld.from(setup, withinStates(runs, rule.states))
    : ChunkWorld.from(setup, { beyond: () => 0 }, withinStates(runs, rule.states));
}
