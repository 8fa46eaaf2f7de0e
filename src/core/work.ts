import { whenQuiet } from "./quiet-thread.js";

/**
 * A long computation that can pause wherever it yields, which it does about once a millisecond. It
 * yields the fraction done, or nothing if that has not changed.
 */
export type Work<Result = void> = Generator<number | void, Result, void>;

/** The options of a long asynchronous computation. */
export interface WorkOptions {
  /** Cancels the work. The promise then rejects with the signal's reason. */
  signal?: AbortSignal;
  /**
   * Called between slices of work with the fraction done, from 0 to 1. The last call receives 1.
   */
  onProgress?: (fraction: number) => void;
}

const SLICE_MS = 8;

/** Runs work in slices, and lets all other work go first between them. */
export async function runInSlices<Result>(
  work: Work<Result>,
  { signal, onProgress }: WorkOptions,
): Promise<Result> {
  for (let fraction = 0; !signal?.aborted; await new Promise<void>(whenQuiet)) {
    const deadline = performance.now() + SLICE_MS;
    do {
      const { done, value } = work.next();
      if (done) {
        onProgress?.(1);
        return value;
      }
      fraction = Math.max(fraction, value ?? 0);
    } while (performance.now() < deadline);
    onProgress?.(fraction);
  }
  throw signal.reason;
}

const CHUNK = 2048;

/** Loops from 0 up to `count`, and yields between chunks. */
export function* forRange(count: number, body: (index: number) => void): Work {
  for (let start = 0; start < count; start += CHUNK) {
    loop(start, Math.min(count, start + CHUNK), body);
    yield;
  }
}

// This is a separate function, because JavaScript engines optimize a loop better outside a
// generator.
function loop(start: number, end: number, body: (index: number) => void): void {
  for (let index = start; index < end; index++) body(index);
}

/** Runs work or a task synchronously, and returns its result. */
export function runToEnd<Result>(work: Generator<unknown, Result, void>): Result {
  for (;;) {
    const { done, value } = work.next();
    if (done) return value;
  }
}
