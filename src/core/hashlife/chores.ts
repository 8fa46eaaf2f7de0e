import type { Work } from "../jump/work.js";

const CHUNK = 2048;

/** A long loop over 0 up to `count`, with breaks. */
export function* repeat(count: number, body: (index: number) => void): Work {
  for (let start = 0; start < count; start += CHUNK) {
    loop(start, Math.min(count, start + CHUNK), body);
    yield;
  }
}

// Engines optimise a loop better outside a generator.
function loop(start: number, end: number, body: (index: number) => void): void {
  for (let index = start; index < end; index++) body(index);
}

/** Does work to its end, without a break. */
export function finish<Result>(work: Work<Result>): Result {
  for (;;) {
    const { done, value } = work.next();
    if (done) return value;
  }
}
