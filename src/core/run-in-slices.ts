import { whenQuiet } from "./quiet-thread.js";
import { SLICE_COST, type Task } from "./task.js";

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

/** Runs a task in slices, and lets all other work go first between them. */
export async function runInSlices<Result>(
  task: Task<Result>,
  { signal, onProgress }: WorkOptions,
): Promise<Result> {
  for (let fraction = 0; !signal?.aborted; await new Promise<void>(whenQuiet)) {
    const deadline = performance.now() + SLICE_MS;
    do {
      // Many charges are tiny, so the time is read only about once a millisecond.
      for (let cost = 0; cost < SLICE_COST;) {
        const { done, value } = task.next();
        if (done) {
          onProgress?.(1);
          return value;
        }
        cost += value.cost;
        fraction = Math.max(fraction, value.progress ?? 0);
      }
    } while (performance.now() < deadline);
    onProgress?.(fraction);
  }
  throw signal.reason;
}
