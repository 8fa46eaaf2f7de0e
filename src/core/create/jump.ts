import { checkInteger } from "../checks.js";
import { runInSlices, type WorkOptions } from "../work.js";
import { asBaseWorld } from "../world/base-world.js";
import type { World } from "../world/world.js";
import { jumpOnBoard } from "./jump-on-board.js";
import { hashLife } from "./load-hashlife.js";

/** What {@link jump} takes. */
export interface JumpOptions extends WorkOptions {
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
  const from = asBaseWorld(world);
  checkInteger("The number of generations", generations);
  checkInteger("The generation", world.generation + generations);
  if (maxMemory !== undefined) checkInteger("maxMemory", maxMemory, 1);
  const work =
    world.edges === "infinite" && generations
      ? (await hashLife.load()).jumpOnPlane(from, generations, maxMemory)
      : jumpOnBoard(from, generations);
  return runInSlices(work, options);
}
