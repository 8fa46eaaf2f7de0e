import { hashLife } from "./extensions.js";

/** The HashLife module, which is fetched on first use. */
export const importHashLife = async () => hashLife.install(await import("../hashlife/index.js"));

/**
 * Fetches HashLife ahead of need. `jump`, `readPattern` and the components do so by themselves.
 * Call it before `createWorld` only for a macrocell Pattern that was read in another process.
 */
export async function loadHashLife(): Promise<void> {
  await importHashLife();
}
