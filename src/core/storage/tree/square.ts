import type { Setup } from "../../world/base-world.js";
import { INSET, SQUARE, SQUARE_SIDE } from "./layout.js";
import type { NodePool } from "./node-pool.js";

/** The words from one row to the next in the kernel's memory. */
const STRIDE = 4;
const PAGE_WORDS = (SQUARE_SIDE + 2) * STRIDE;

/**
 * Returns a function that steps a pool's square with a kernel, by up to {@link INSET} generations. Only
 * the middle leaf is correct. Worlds share the kernel, so the function is invalid once another world steps.
 */
export function createRowStepper({ words }: NodePool, { rule, kernelFor }: Setup) {
  const kernel = kernelFor(Infinity, rule);
  const memory = kernel.reserve(2 * PAGE_WORDS);
  kernel.setRule(rule);
  return (generations: number) => {
    let present = STRIDE;
    for (let row = 0; row < SQUARE_SIDE; row++)
      memory[present + row * STRIDE] = words[SQUARE + row]!;
    for (let top = INSET + 1 - generations; top <= INSET; top++) {
      const next = (present + PAGE_WORDS) % (2 * PAGE_WORDS);
      kernel.stepRows(
        present + top * STRIDE,
        next + top * STRIDE,
        STRIDE,
        1,
        SQUARE_SIDE - 2 * top,
      );
      present = next;
    }
    for (let row = INSET; row < SQUARE_SIDE - INSET; row++)
      words[SQUARE + row] = memory[present + row * STRIDE]!;
  };
}
