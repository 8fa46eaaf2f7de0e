// This is apart from the TypeScript kernel, so that a board without a plane need not bundle it.
import type { Rule } from "../rules/rule.js";
import type { Scratch, StepTiles } from "./kernel.js";
import { stepColumn } from "./step-column.js";
import { stepTilesBy, STRIP_FROM, STRIP_STRIDE, STRIP_TO, STRIP_WORDS } from "./tile-strip.js";

const strip = /* @__PURE__ */ new Int32Array(STRIP_WORDS);

/** Returns the way to step tiles that runs everywhere: 32 cells an operation. */
export const tileStepperIn = (scratch: Scratch, rule: Rule): StepTiles =>
  stepTilesBy(
    () => scratch.reserve(0),
    () => strip,
    () => stepColumn(rule, strip, STRIP_FROM, STRIP_TO, STRIP_STRIDE, 32),
  );
