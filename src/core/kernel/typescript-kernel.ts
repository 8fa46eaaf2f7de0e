import type { Rule } from "../rules/rule.js";
import { createScratch, type Kernel } from "./kernel.js";
import { stepColumn } from "./step-column.js";

const scratch = createScratch();
let memory = scratch.reserve(0);
let rule: Rule;

/** Rows are stepped in bands, so that the next column finds its cache lines still loaded. */
const BAND = 64;

/** The kernel that needs no WebAssembly. It steps 32 cells per operation. */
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
};
