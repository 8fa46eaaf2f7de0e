// The kernels for rules with a lookup table. One compiles the table's decision diagram, and the
// other interprets it.
import { kernelChooser, type KernelChooser } from "./choose-kernel.js";
import { compileDiagram } from "./compile-diagram.js";
import { diagramOf, createInterpreter, type Diagram } from "./diagram.js";
import { createScratch, type Kernel, type Scratch } from "./kernel.js";
import { scratchAfter } from "./parted-scratch.js";
import { stepTilesBy, STRIP_FROM, STRIP_STRIDE, STRIP_TO, STRIP_WORDS } from "./tile-strip.js";
import { instantiate, scratchIn } from "./webassembly.js";

type StepRows = Kernel["stepRows"];

const MAX_CACHE_ENTRIES = 16;

/** A kernel whose memory begins with a strip for tiles. The scratch memory follows that. */
function createTableKernel(
  source: Scratch,
  stepperOf: (diagram: Diagram, memory: () => Int32Array) => StepRows,
): Kernel {
  const steppers = new Map<string, StepRows>();
  const { reserve, whole } = scratchAfter(STRIP_WORDS, source);
  let step: StepRows;
  return {
    reserve,
    setRule({ text, table }) {
      if (!steppers.has(text)) {
        if (steppers.size === MAX_CACHE_ENTRIES) steppers.clear();
        steppers.set(text, stepperOf(diagramOf(table!), whole));
      }
      step = steppers.get(text)!;
    },
    stepRows: (from, to, stride, columns, rows) =>
      step(STRIP_WORDS + from, STRIP_WORDS + to, stride, columns, rows),
    stepTiles: stepTilesBy(
      () => reserve(0),
      whole,
      () => step(STRIP_FROM, STRIP_TO, STRIP_STRIDE, 1, 32),
    ),
  };
}

/**
 * Creates the kernel that compiles rules. Throws if WebAssembly SIMD is unavailable or the page
 * forbids it.
 */
function createCompilingKernel(): Kernel {
  const memory = new WebAssembly.Memory({ initial: 1 });
  function compile(diagram: Diagram): StepRows {
    const step = instantiate(compileDiagram(diagram), { rule: { memory } }).step as StepRows;
    return (from, to, stride, columns, rows) =>
      step(4 * from, 4 * to, 4 * stride, 4 * columns, rows);
  }
  compile({ nodes: [], result: 0 });
  return createTableKernel(scratchIn(memory, 0), compile);
}

let interpretingKernel: Kernel | undefined;

const tableKernelFor = /* @__PURE__ */ kernelChooser(
  () => createCompilingKernel,
  () => (interpretingKernel ??= createTableKernel(createScratch(), createInterpreter)),
);

/** Extends a chooser for rules that count neighbors, so that it also handles rules with a table. */
export const withTableKernels =
  (byCounts: KernelChooser): KernelChooser =>
  (work, rule) =>
    (rule.table ? tableKernelFor : byCounts)(work, rule);
