import { checkInteger } from "../checks.js";
import { fail } from "../errors.js";
import { inside } from "../worlds/base-world.js";
import { isWorld } from "../worlds/world-options.js";
import { importHashLife } from "../worlds/hashlife-loader.js";
import type { World } from "../worlds/world.js";
import { jumpOnBoard } from "./jump-on-board.js";
import { runInSlices, type Supervision } from "./work.js";

/** What {@link jump} takes. */
export interface JumpOptions extends Supervision {
  /** The most memory that HashLife may work in, in bytes. The default is 256 MB. */
  maxMemory?: number;
}

/**
 * The world so many generations later, as from `world.step`, but without blocking the page, and
 * far sooner wherever the pattern repeats itself. It uses HashLife on `infinite`, and skips whole
 * cycles on a bounded board.
 *
 * @example (await jump(createWorld({ pattern: "acorn", edges: "infinite" }), 1e9)).population // 633
 */
export async function jump(
  world: World,
  generations: number,
  options: JumpOptions = {},
): Promise<World> {
  const { maxMemory } = options;
  if (!isWorld(world)) fail("invalid-option", "jump takes a World. Make one with createWorld.");
  checkInteger("The number of generations", generations);
  checkInteger("The generation", world.generation + generations);
  if (maxMemory !== undefined) checkInteger("maxMemory", maxMemory, 1);
  const work =
    world.edges === "infinite" && generations
      ? (await importHashLife()).jumpOnPlane(inside(world), generations, maxMemory)
      : jumpOnBoard(inside(world), generations);
  return runInSlices(work, options);
}
