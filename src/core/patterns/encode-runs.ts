import { ALIVE, DEAD, NEXT_ROW, ZERO } from "./encoding.js";
import type { Runs } from "./runs.js";

const CHUNK_LENGTH = 8192;

/** Encodes runs that come in reading order and start at or after 0,0. */
export function encodeRuns(runs: Runs): { encoded: string; population: number } {
  const chunks: string[] = [];
  let codes: number[] = [];
  let [row, written, start, end, population, symbol] = [0, 0, 0, 0, 0, ALIVE];

  function write(count: number, code: number) {
    if (count > 9) for (const digit of String(count)) codes.push(digit.charCodeAt(0));
    else if (count > 1) codes.push(ZERO + count);
    if (count > 0) codes.push(code);
  }
  function finishRun() {
    write(start - written, DEAD);
    write(end - start, symbol);
    population += end - start;
    written = end;
    if (codes.length > CHUNK_LENGTH) {
      chunks.push(String.fromCharCode(...codes));
      codes = [];
    }
  }

  runs((x, y, length, state = 1) => {
    if (y !== row || x !== end || symbol !== ALIVE + state - 1) {
      finishRun();
      if (y !== row) written = 0;
      write(y - row, NEXT_ROW);
      row = y;
      start = x;
      symbol = ALIVE + state - 1;
    }
    end = x + length;
  });
  finishRun();
  return { encoded: chunks.join("") + String.fromCharCode(...codes), population };
}
