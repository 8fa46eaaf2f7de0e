import type { Rule } from "../rules/rule.js";
import type { Age } from "./age.js";

export interface Scratch {
  /** Grows the scratch memory to at least `words` words, keeping its contents, and returns it. */
  reserve(words: number): Int32Array;
}

/** Creates scratch memory in an ordinary array, which can be garbage-collected. */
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
 * Computes one generation on packed bits, in the kernel's own scratch memory. A kernel knows
 * nothing about edges. All positions are word indexes in the scratch memory.
 */
export interface RowKernel extends Scratch {
  setRule(rule: Rule): void;
  /**
   * Steps `rows` rows of `columns` words each. It also reads the halo around them, which is as deep
   * as the rule's range. `stride` is a multiple of four, and up to three words after each row may
   * be overwritten.
   */
  stepRows(from: number, to: number, stride: number, columns: number, rows: number): void;
  /** Present if the kernel has a faster implementation than `ageIn`. */
  readonly age?: Age;
}

/** A kernel for a range of 1, whose scratch memory can also hold the tiles of a plane. */
export interface Kernel extends RowKernel {
  /** Present if the kernel has a faster implementation than `tileStepperIn`. */
  readonly stepTiles?: StepTiles;
}

/**
 * Steps each tile in a queue from one of its two pages to the other, and removes it from the queue.
 * The queue of the other page must be empty. `wake` receives each tile's changes, combined with
 * `assumed`. A kernel may skip that call and queue the tile and the affected neighbors itself, if
 * they all exist.
 */
export type StepTiles = (first: number, page: number, assumed: number, wake: Wake) => void;

export type Wake = (tile: number, changes: number) => void;
