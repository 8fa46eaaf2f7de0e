import { lazy } from "../lazy.js";

export const hashLife = lazy("jumps and macrocell files", () => import("./hashlife-chunk.js"));

/**
 * Fetches HashLife ahead of need. `jump`, `readPattern` and the components do so by themselves.
 * Call it before `createWorld` only for a macrocell Pattern that was read in another process.
 */
export async function loadHashLife(): Promise<void> {
  await hashLife.load();
}
