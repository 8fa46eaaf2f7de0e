import { createWorld } from "../create/create-world.js";
import { fail, LifeError } from "../errors.js";
import { readShareString } from "../formats/share-string.js";
import type { World } from "../world/world.js";

/**
 * Returns the world that `encodeWorld` encoded as `text`. A damaged string throws a `LifeError`
 * with the code `"invalid-link"`.
 *
 * @example life.load({ pattern: decodeWorld(location.hash.slice(1)) })
 */
export function decodeWorld(text: string): World {
  try {
    return createWorld({ pattern: readShareString(text) });
  } catch (error) {
    if (!(error instanceof LifeError) || error.code === "out-of-memory") throw error;
    fail("invalid-link", `This link cannot be opened. ${error.message}`);
  }
}
