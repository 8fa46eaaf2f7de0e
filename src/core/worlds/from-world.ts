import { moveRuns } from "../patterns/runs.js";
import { sameBoard } from "../rules/board.js";
import type { BaseWorld, Setup } from "./base-world.js";
import { chooseSetup } from "./choose-setup.js";
import { GridWorld } from "./grid-world.js";
import { areaOf, centred, fitInto } from "./placement.js";
import { PlaneWorld } from "./plane-world.js";
import type { WorldOptions } from "./world-options.js";

export function fromWorld(world: BaseWorld, options: WorldOptions): BaseWorld {
  const { board } = world.setup;
  // A board without a band has no opinion on its depth.
  const margin = board.edges === "margin" ? board.margin : undefined;
  return moveTo(chooseSetup(options, world, { ...board, margin }), world);
}

/** A world's cells under another setup. They keep their place relative to the middle. */
export function moveTo(setup: Setup, world: BaseWorld): BaseWorld {
  const { board } = setup;
  const open = board.edges === "infinite";
  if (open ? world.edges === "infinite" : sameBoard(board, world.setup.board)) {
    return world.withSetup(setup);
  }
  const [x, y] = centred(world, board);
  const runs = moveRuns(world.runs(), x, y);
  if (open) return PlaneWorld.from(setup, runs);
  const { bounds } = world;
  const moved = bounds && { ...bounds, x: bounds.x + x, y: bounds.y + y };
  return GridWorld.from(setup, fitInto(areaOf(board), runs, moved));
}
