// A pattern keeps its cells as the body of a minimal RLE file: compact, and plain data.
import type { Runs } from "./runs.js";

export const DEAD = 98; // b
export const ALIVE = 111; // o
export const NEXT_ROW = 36; // $
export const ZERO = 48;

const CHUNK_LENGTH = 8192;

/** Encodes runs that come in reading order and start at or after 0,0. */
export function encodeRuns(runs: Runs): { encoded: string; population: number } {
  const chunks: string[] = [];
  let codes: number[] = [];
  let [row, written, start, end, population] = [0, 0, 0, 0, 0];

  function write(count: number, symbol: number) {
    if (count > 9) for (const digit of String(count)) codes.push(digit.charCodeAt(0));
    else if (count > 1) codes.push(ZERO + count);
    if (count > 0) codes.push(symbol);
  }
  function finishRun() {
    write(start - written, DEAD);
    write(end - start, ALIVE);
    population += end - start;
    written = end;
    if (codes.length > CHUNK_LENGTH) {
      chunks.push(String.fromCharCode(...codes));
      codes = [];
    }
  }

  runs((x, y, length) => {
    if (y !== row || x !== end) {
      finishRun();
      if (y !== row) written = 0;
      write(y - row, NEXT_ROW);
      row = y;
      start = x;
    }
    end = x + length;
  });
  finishRun();
  return { encoded: chunks.join("") + String.fromCharCode(...codes), population };
}

/** Replays what {@link encodeRuns} wrote. It trusts its input; users' RLE goes to the reader. */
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
      if (code === ALIVE) visit(x, y, count);
      if (code === NEXT_ROW) y += count;
      x = code === NEXT_ROW ? 0 : x + count;
      count = 0;
    }
  };
