import { kernelChooser } from "../kernel/choose-kernel.js";
import { createSimdKernel } from "../kernel/simd-kernel.js";
import { withTableKernels } from "../kernel/table-kernel.js";
import { typescriptKernel } from "../kernel/typescript-kernel.js";
import type { World } from "../world/world.js";
import { createWorldWith } from "./create-world-with.js";
import { FULL_ENGINE } from "./full-engine.js";
import type { WorldOptions } from "./world-options.js";

/**
 * `createWorld` bundles the SIMD kernel, because a script may finish its work before an `import()`
 * could resolve.
 */
const kernelFor = /* @__PURE__ */ withTableKernels(
  /* @__PURE__ */ kernelChooser(
    () => createSimdKernel,
    () => typescriptKernel,
  ),
);

/**
 * Creates a {@link World}: an immutable board of cells that you can step, read and edit without
 * React. Throws a `LifeError` if an option is invalid.
 *
 * @example createWorld({ pattern: "glider", width: 20, height: 12 }).step(4).population // 5
 */
export function createWorld(options?: WorldOptions): World {
  return createWorldWith({ ...FULL_ENGINE, kernelFor }, options);
}
