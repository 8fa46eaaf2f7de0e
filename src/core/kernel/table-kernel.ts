// The kernels for a rule that has a table. Both go by its diagram: one compiles it, and one walks it.
import { fail } from "../errors.js";
import { kernelChooser, type KernelChooser } from "./choose-kernel.js";
import { compileDiagram } from "./compile-diagram.js";
import { diagramOf, walkerOf, type Diagram } from "./diagram.js";
import { createScratch, type Kernel, type Scratch } from "./kernel.js";
import { stepTilesBy, STRIP_FROM, STRIP_STRIDE, STRIP_TO, STRIP_WORDS } from "./tile-strip.js";

type StepRows = Kernel["stepRows"];

const MOST_REMEMBERED = 16;
const PAGE_WORDS = 2 ** 14;

/** A kernel whose memory begins with a strip for tiles. The scratch memory follows that. */
function createTableKernel(
  whole: Scratch,
  stepperOf: (diagram: Diagram, memory: () => Int32Array) => StepRows,
): Kernel {
  const steppers = new Map<string, StepRows>();
  let memory = whole.reserve(STRIP_WORDS);
  let scratch = memory.subarray(STRIP_WORDS);
  let step: StepRows;
  return {
    reserve(words) {
      if (scratch.length >= words) return scratch;
      memory = whole.reserve(STRIP_WORDS + words);
      return (scratch = memory.subarray(STRIP_WORDS));
    },
    setRule({ text, table }) {
      if (!steppers.has(text)) {
        if (steppers.size === MOST_REMEMBERED) steppers.clear();
        steppers.set(
          text,
          stepperOf(diagramOf(table!), () => memory),
        );
      }
      step = steppers.get(text)!;
    },
    stepRows: (from, to, stride, columns, rows) =>
      step(STRIP_WORDS + from, STRIP_WORDS + to, stride, columns, rows),
    stepTiles: stepTilesBy(
      () => scratch,
      () => memory,
      () => step(STRIP_FROM, STRIP_TO, STRIP_STRIDE, 1, 32),
    ),
  };
}

/** Throws where WebAssembly or its SIMD is missing, or forbidden by the page. */
function createCompilingKernel(): Kernel {
  const memory = new WebAssembly.Memory({ initial: 1 });
  function compile(diagram: Diagram): StepRows {
    const { exports } = new WebAssembly.Instance(new WebAssembly.Module(compileDiagram(diagram)), {
      rule: { memory },
    });
    const step = exports.step as StepRows;
    return (from, to, stride, columns, rows) =>
      step(4 * from, 4 * to, 4 * stride, 4 * columns, rows);
  }
  function reserve(words: number) {
    try {
      memory.grow(
        Math.max(0, Math.ceil(words / PAGE_WORDS) + 1 - memory.buffer.byteLength / 4 / PAGE_WORDS),
      );
    } catch {
      fail("out-of-memory", "This world has outgrown the memory. `jump` needs far less.");
    }
    // The last vector of a row may reach beyond it.
    return new Int32Array(memory.buffer).subarray(0, -4);
  }
  compile({ nodes: [], result: 0 });
  return createTableKernel({ reserve }, compile);
}

let walking: Kernel | undefined;

const tableKernelFor = /* @__PURE__ */ kernelChooser(
  () => createCompilingKernel,
  () => (walking ??= createTableKernel(createScratch(), walkerOf)),
);

/** Adds the kernels for tables to a choice of those for counts. */
export const withTableKernels =
  (byCounts: KernelChooser): KernelChooser =>
  (work, rule) =>
    (rule.table ? tableKernelFor : byCounts)(work, rule);
