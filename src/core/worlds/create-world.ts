import { offerSimd } from "../kernel/choose-kernel.js";
import { createSimdKernel } from "../kernel/simd-kernel.js";
import { buildWorld } from "./build-world.js";
import type { WorldOptions } from "./world-options.js";
import type { World } from "./world.js";

/**
 * Makes a world. Bad options throw a `LifeError`.
 *
 * @example createWorld({ pattern: "glider", width: 20, height: 12 }).step(4).population // 5
 */
export function createWorld(options?: WorldOptions): World {
  offerSimd(createSimdKernel);
  return buildWorld(options);
}
