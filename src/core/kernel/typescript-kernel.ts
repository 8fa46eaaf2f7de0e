import type { Rule } from "../rules/rule.js";
import { createScratch, type Kernel } from "./kernel.js";
import { stepColumn } from "./step-column.js";
import { stepTilesBy, STRIP_FROM, STRIP_STRIDE, STRIP_TO, STRIP_WORDS } from "./tile-strip.js";

const scratch = createScratch();
let memory = scratch.reserve(0);
let rule: Rule;

/** Rows are stepped in bands, so that the next column finds its cache lines still loaded. */
const BAND = 64;

const strip = new Int32Array(STRIP_WORDS);

/** The kernel that runs everywhere: 32 cells an operation. */
export const typescriptKernel: Kernel = {
  reserve: (words) => (memory = scratch.reserve(words)),

  setRule(next) {
    rule = next;
  },

  stepRows(from, to, stride, columns, rows) {
    for (let top = 0; top < rows; top += BAND) {
      for (let start = top * stride; start < top * stride + columns; start++) {
        stepColumn(rule, memory, from + start, to + start, stride, Math.min(BAND, rows - top));
      }
    }
  },

  stepTiles: stepTilesBy(
    () => memory,
    () => strip,
    () => stepColumn(rule, strip, STRIP_FROM, STRIP_TO, STRIP_STRIDE, 32),
  ),
};
