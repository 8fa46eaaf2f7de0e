import type { Rule } from "../rules/rule.js";
import type { Age } from "./age.js";

export interface Scratch {
  /** The scratch memory, grown to at least this many words. Its contents are kept. */
  reserve(words: number): Int32Array;
}

/** Scratch memory in an array, which goes when it is no longer used. */
export function createScratch(): Scratch {
  let memory = new Int32Array(0);
  return {
    reserve(words) {
      if (memory.length >= words) return memory;
      const larger = new Int32Array(words);
      larger.set(memory);
      return (memory = larger);
    },
  };
}

/**
 * One generation on packed bits, in a scratch memory of the kernel's own.
 * A kernel knows nothing of edges. All places are indexes of words in the scratch memory.
 */
export interface RowKernel extends Scratch {
  setRule(rule: Rule): void;
  /**
   * Steps `rows` rows of `columns` words each, reading the ring of cells round them too, as deep as the rule's range.
   * `stride` is a multiple of four, and up to three words after each row may be overwritten.
   */
  stepRows(from: number, to: number, stride: number, columns: number, rows: number): void;
  /** Present if it can do that faster than `ageIn`. */
  readonly age?: Age;
}

/** A kernel for a range of 1, whose scratch memory can also hold the tiles of a plane. */
export interface Kernel extends RowKernel {
  /** Present if it can do that faster than `tileStepperIn`. */
  readonly stepTiles?: StepTiles;
}

/**
 * Steps a queue of tiles from one of their two pages to the other, and takes them out of it. The
 * queue of the other page must be empty. Each tile's changes, together with the `assumed` ones, go
 * to `wake`. A kernel may save that call by queueing the tile and the neighbors that the changes
 * face, if they all exist.
 */
export type StepTiles = (first: number, page: number, assumed: number, wake: Wake) => void;

export type Wake = (tile: number, changes: number) => void;
