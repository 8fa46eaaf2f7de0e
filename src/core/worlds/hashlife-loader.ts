import { fail } from "../errors.js";

type HashLife = typeof import("../hashlife/index.js");

let loaded: HashLife | undefined;

/** The HashLife module, which is fetched on first use. */
export async function importHashLife(): Promise<HashLife> {
  return (loaded ??= await import("../hashlife/index.js"));
}

/**
 * Fetches HashLife ahead of need. `jump`, `readPattern` and the components do so by themselves.
 * Call it before `createWorld` only for a macrocell Pattern that was read in another process.
 */
export async function loadHashLife(): Promise<void> {
  await importHashLife();
}

export const loadedHashLife = (): HashLife =>
  loaded ?? fail("not-loaded", "This pattern is a quadtree. Call `await loadHashLife()` first.");
