import { resolveWorld, type AnyPattern } from "../../core/create/resolve-world.js";
import { lazy } from "../../core/lazy.js";
import { runInSlices, type WorkOptions } from "../../core/run-in-slices.js";
import type { AnimationOptions } from "./options.js";

const gifWriter = lazy("GIFs", () => import("./write-gif.js"));

/**
 * Exports a pattern or world as a looping GIF. By default, the GIF shows one period: the
 * generations until the pattern repeats. This function works in browsers and in Node, and does not
 * block the page. Pass `signal` to cancel it. On failure, the promise rejects with a `LifeError`.
 *
 * @example image.src = URL.createObjectURL(await exportGif(life.world, { speed: 15 }))
 */
export async function exportGif(
  pattern: AnyPattern,
  options: AnimationOptions & WorkOptions = {},
): Promise<Blob> {
  const { writeGif } = await gifWriter.load();
  return runInSlices(writeGif(resolveWorld(pattern), options ?? {}), options ?? {});
}
