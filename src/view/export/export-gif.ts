import { resolveWorld, type AnyPattern } from "../../core/create/resolve-world.js";
import { lazy } from "../../core/lazy.js";
import { runInSlices, type WorkOptions } from "../../core/work.js";
import type { AnimationOptions } from "./options.js";

const gifWriter = lazy("GIFs", () => import("./write-gif.js"));

/**
 * A world as a GIF that loops, by default over one period. It works in slices, in a browser or in
 * Node. A fault rejects with a `LifeError`, and a `signal` cancels it.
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
