// A pattern keeps its cells as the body of a minimal RLE file: compact, and plain data.
// Each state above 1 has the character after that of the state before: "o" is 1, and "p" is 2.
import type { Runs } from "./runs.js";

export const DEAD = 98; // b
export const ALIVE = 111; // o
export const NEXT_ROW = 36; // $
export const ZERO = 48;

/** Replays what `encodeRuns` wrote. It trusts its input; users' RLE goes to the reader. */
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
