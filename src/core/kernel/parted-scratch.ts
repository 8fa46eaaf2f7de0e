import type { Scratch } from "./kernel.js";

/** A memory whose first words are reserved for the kernel. The scratch memory follows them. */
export interface PartedScratch extends Scratch {
  /**
   * Returns the whole memory, including the reserved words. It is a new array after the memory
   * grows.
   */
  whole(): Int32Array;
}

export function scratchAfter(ownWords: number, source: Scratch): PartedScratch {
  let whole = source.reserve(ownWords);
  let scratch = whole.subarray(ownWords);
  return {
    whole: () => whole,
    reserve(words) {
      if (scratch.length >= words) return scratch;
      whole = source.reserve(ownWords + words);
      return (scratch = whole.subarray(ownWords));
    },
  };
}
