import { hashInteger } from "../bits.js";
import { checkInteger, checkListable, MAX_INTEGER, MAX_SIDE } from "../checks.js";
import { fail, quote } from "../errors.js";
import { encodeRuns } from "./encode-runs.js";
import type { Pattern } from "./pattern.js";

/** The options of {@link soup}. */
export interface SoupOptions {
  /** The width in cells, from 1 to 16,384. */
  width: number;
  /** The height in cells, from 1 to 16,384. */
  height: number;
  /** The probability that a cell is alive, from 0 to 1. Defaults to 0.35. */
  density?: number;
  /** A whole number or any string. The same seed always gives the same cells. Defaults to 1. */
  seed?: number | string;
}

/**
 * Creates a soup: a rectangle of random cells. By default it runs on a board of the same size,
 * whose edges wrap around.
 *
 * @example <LifeBoard pattern={soup({ width: 80, height: 50, seed: 7 })} />
 */
export function soup(options: SoupOptions): Pattern {
  const { width, height, density = 0.35, seed = 1 } = options ?? {};
  checkInteger("width", width, 1, MAX_SIDE);
  checkInteger("height", height, 1, MAX_SIDE);
  const firstState = hashSeed(seed);
  if (!(density >= 0 && density <= 1)) {
    fail("invalid-option", `density must be a number from 0 to 1, not ${quote(density)}.`);
  }
  checkListable(width * height * density);

  const cells = encodeRuns((visit) => {
    let state = firstState;
    for (let y = 0; y < height; y++) {
      for (let x = 0; x < width; x++) {
        state = (state + 0x9e3779b9) | 0;
        if (hashInteger(state) >>> 0 < density * 2 ** 32) visit(x, y, 1);
      }
    }
  });
  return { comments: [], width, height, board: { width, height }, ...cells };
}

/**
 * Returns the initial state of the random number generator for a seed. Throws if the seed is
 * invalid.
 */
export function hashSeed(seed: number | string): number {
  if (typeof seed === "string")
    return [...seed].reduce((hash, character) => hashInteger(hash ^ character.codePointAt(0)!), -1);
  checkInteger("seed", seed, -MAX_INTEGER);
  return hashInteger(seed ^ hashInteger(Math.floor(seed / 2 ** 32)));
}
