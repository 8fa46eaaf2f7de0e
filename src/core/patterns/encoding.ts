// A Pattern stores its cells as the body of a minimal RLE file, which is compact and is plain data.
// States use consecutive characters: "o" is 1, "p" is 2, and so on.
import type { Runs } from "./runs.js";

export const DEAD = 98; // b
export const ALIVE = 111; // o
export const NEXT_ROW = 36; // $
export const ZERO = 48;

/**
 * Decodes the output of `encodeRuns`. It does not validate its input, so RLE from users must go to
 * `readRle` instead.
 */
export const decodeRuns =
  (encoded: string): Runs =>
  (visit) => {
    let [x, y, count] = [0, 0, 0];
    for (let at = 0; at < encoded.length; at++) {
      const code = encoded.charCodeAt(at);
      if (code >= ZERO && code <= ZERO + 9) {
        count = count * 10 + (code - ZERO);
        continue;
      }
      count ||= 1;
      if (code >= ALIVE) visit(x, y, count, code - ALIVE + 1);
      if (code === NEXT_ROW) y += count;
      x = code === NEXT_ROW ? 0 : x + count;
      count = 0;
    }
  };
