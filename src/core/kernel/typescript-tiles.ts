// This file is separate from the TypeScript kernel, so that a bundle with only bounded boards can
// omit it.
import type { Rule } from "../rules/rule.js";
import type { Scratch, StepTiles } from "./kernel.js";
import { stepColumn } from "./step-column.js";
import { stepTilesBy, STRIP_FROM, STRIP_STRIDE, STRIP_TO, STRIP_WORDS } from "./tile-strip.js";

const strip = /* @__PURE__ */ new Int32Array(STRIP_WORDS);

/** Returns the TypeScript implementation of `StepTiles`, which steps 32 cells per operation. */
export const tileStepperIn = (scratch: Scratch, rule: Rule): StepTiles =>
  stepTilesBy(
    () => scratch.reserve(0),
    () => strip,
    () => stepColumn(rule, strip, STRIP_FROM, STRIP_TO, STRIP_STRIDE, 32),
  );
