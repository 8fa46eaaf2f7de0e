import { setFlagsFromString } from "node:v8";
import { runInNewContext } from "node:vm";

export function median(values) {
  const sorted = values.toSorted((a, b) => a - b);
  return (sorted[(sorted.length - 1) >> 1] + sorted[sorted.length >> 1]) / 2;
}

/** Calls a function once, and returns its result with the milliseconds that it took. */
export function timed(work) {
  const began = performance.now();
  const result = work();
  return { result, ms: performance.now() - began };
}

/** The median milliseconds of a function, after one call to warm it up. */
export function medianTime(work, rounds = 5) {
  work();
  return median(Array.from({ length: rounds }, () => timed(work).ms));
}

/** The bytes that are still reachable: the heap, typed arrays and WebAssembly's memory. */
export function bytesInUse() {
  setFlagsFromString("--expose-gc");
  const collect = runInNewContext("gc");
  // The buffers that one collection finds are only counted as free after the next.
  collect();
  collect();
  const { heapUsed, external } = process.memoryUsage();
  return heapUsed + external;
}
