/**
 * A long computation that can be put aside wherever it yields, which it does every millisecond
 * or so. It yields the fraction done, or nothing if it has no news.
 */
export type Work<Result = void> = Generator<number | void, Result, void>;

export interface Supervision {
  /** Cancels the jump, which then rejects with the signal's reason. */
  signal?: AbortSignal;
  /** Called between slices of work with a fraction that rises from 0, and with 1 at the end. */
  onProgress?: (fraction: number) => void;
}

const SLICE_MILLISECONDS = 8;

/** Does work in slices, and lets the event loop turn between them. */
export async function runInSlices<Result>(
  work: Work<Result>,
  { signal, onProgress }: Supervision,
): Promise<Result> {
  for (let fraction = 0; !signal?.aborted; await nextTurn()) {
    const deadline = performance.now() + SLICE_MILLISECONDS;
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

/** Node has the first way and browsers the second. Timers are slower, but Jest's jsdom has no other. */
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
