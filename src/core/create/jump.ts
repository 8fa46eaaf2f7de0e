import { checkInteger } from "../checks.js";
import { runInSlices, type WorkOptions } from "../run-in-slices.js";
import { asBaseWorld } from "../world/base-world.js";
import type { World } from "../world/world.js";
import { hashLife } from "./load-hashlife.js";

/** The options of {@link jump}. */
export interface JumpOptions extends WorkOptions {
  /** The memory limit for HashLife, in bytes. Defaults to 256 MB. */
  maxMemory?: number;
}

/**
 * Advances a world by a number of generations without blocking the page. The result equals that of
 * `world.step`, and arrives much sooner if the pattern repeats itself. On an infinite plane with a
 * two-state rule of range 1, it uses HashLife. On other boards, it steps and skips whole cycles.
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
  const { jumpTask } = await hashLife.load();
  return runInSlices(jumpTask(from, generations, maxMemory), options);
}
