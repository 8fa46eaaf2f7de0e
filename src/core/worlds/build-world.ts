import { assembleWorld } from "./assemble-world.js";
import type { BaseWorld } from "./base-world.js";
import { installExtensions } from "./install-extensions.js";
import type { WorldOptions } from "./world-options.js";

/** `createWorld` without the SIMD kernel, which components fetch only when they need it. */
export function buildWorld(options?: WorldOptions): BaseWorld {
  installExtensions();
  return assembleWorld(options);
}
