/**
 * A long computation that can pause wherever it yields, which it does every millisecond
 * or so. It yields the fraction done, or nothing if that has not changed.
 */
export type Work<Result = void> = Generator<number | void, Result, void>;

export interface WorkOptions {
  /** Cancels the work, which then rejects with the signal's reason. */
  signal?: AbortSignal;
  /** Called between slices of work with a fraction that rises from 0, and with 1 at the end. */
  onProgress?: (fraction: number) => void;
}

const SLICE_MS = 8;

/** Does work in slices, and lets the event loop turn between them. */
export async function runInSlices<Result>(
  work: Work<Result>,
  { signal, onProgress }: WorkOptions,
): Promise<Result> {
  for (let fraction = 0; !signal?.aborted; await nextTurn()) {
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

/** Waits by `setImmediate` in Node and by a message in browsers. Jest's jsdom has only timers. */
function nextTurn(): Promise<unknown> {
  const { setImmediate } = globalThis as { setImmediate?: (callback: () => void) => void };
  return new Promise<void>((resolve) => {
    if (setImmediate) return setImmediate(resolve);
    if (typeof MessageChannel === "undefined") return setTimeout(resolve);
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => resolve(port1.close());
    port2.postMessage(0);
  });
}

const CHUNK = 2048;

/** Loops from 0 up to `count`, and yields between chunks. */
export function* forRange(count: number, body: (index: number) => void): Work {
  for (let start = 0; start < count; start += CHUNK) {
    loop(start, Math.min(count, start + CHUNK), body);
    yield;
  }
}

// Engines optimise a loop better outside a generator.
function loop(start: number, end: number, body: (index: number) => void): void {
  for (let index = start; index < end; index++) body(index);
}

/** Does work, or a task, synchronously. */
export function runToEnd<Result>(work: Generator<unknown, Result, void>): Result {
  for (;;) {
    const { done, value } = work.next();
    if (done) return value;
  }
}
