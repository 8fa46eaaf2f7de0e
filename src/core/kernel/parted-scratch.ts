import type { Scratch } from "./kernel.js";

/** A memory whose first words a kernel keeps for itself. */
export interface PartedScratch extends Scratch {
  /** All of it. Like the scratch memory that follows those words, it is a new array once it has grown. */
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
