import { hashInteger } from "../bits.js";
import { checkInteger, checkListable, MAX_INTEGER, MAX_SIDE } from "../checks.js";
import { fail, quote } from "../errors.js";
import { encodeRuns } from "./encode-runs.js";
import type { Pattern } from "./pattern.js";

/** What {@link soup} takes. */
export interface SoupOptions {
  width: number;
  height: number;
  /** The share of cells that are alive, from 0 to 1. The default is 0.35. */
  density?: number;
  /** A whole number. The same seed always gives the same cells; the default is 1. */
  seed?: number;
}

/**
 * A rectangle of random cells. Unless options say otherwise, it runs on a torus of its own size.
 *
 * @example <LifeBoard pattern={soup({ width: 80, height: 50, seed: 7 })} />
 */
export function soup(options: SoupOptions): Pattern {
  const { width, height, density = 0.35, seed = 1 } = options ?? {};
  checkInteger("width", width, 1, MAX_SIDE);
  checkInteger("height", height, 1, MAX_SIDE);
  checkInteger("seed", seed, -MAX_INTEGER);
  if (!(density >= 0 && density <= 1)) {
    fail("invalid-option", `density must be a number from 0 to 1, not ${quote(density)}.`);
  }
  checkListable(width * height * density);

  const cells = encodeRuns((visit) => {
    let state = hashInteger(seed ^ hashInteger(Math.floor(seed / 2 ** 32)));
    for (let y = 0; y < height; y++) {
      for (let x = 0; x < width; x++) {
        state = (state + 0x9e3779b9) | 0;
        if (hashInteger(state) >>> 0 < density * 2 ** 32) visit(x, y, 1);
      }
    }
  });
  return { comments: [], width, height, board: { width, height }, ...cells };
}
