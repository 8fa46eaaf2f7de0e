import { lazy } from "../lazy.js";

export const hashLife = lazy("jumps and macrocell files", () => import("./hashlife-chunk.js"));

/**
 * Loads the code for HashLife, the algorithm behind long jumps and macrocell files. `jump`,
 * `readPattern` and the components load it automatically. You need this only before you pass
 * `createWorld` a macrocell Pattern that was read in another process.
 *
 * @example
 * await loadHashLife();
 * const world = createWorld({ pattern: patternFromServer });
 */
export async function loadHashLife(): Promise<void> {
  await hashLife.load();
}
