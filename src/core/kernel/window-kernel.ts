// The kernels for long-range rules. They count cells with a summed-area table, in which the sum of
// any rectangle takes four lookups. A square neighborhood therefore costs the same at any range,
// and other shapes cost one rectangle per band.
import binary from "virtual:assembly/window";
import { countBits, lowBits } from "../bits.js";
import { bottomOf, clamp, rightOf, type Rect } from "../rect.js";
import type { Rule } from "../rules/rule.js";
import { ageFrom, type Age } from "./age.js";
import { kernelChooser } from "./choose-kernel.js";
import { createScratch, type RowKernel, type Scratch } from "./kernel.js";
import { scratchAfter } from "./parted-scratch.js";
import { bytesOfBase64, instantiate, scratchIn } from "./webassembly.js";
import {
  BLOCK_COLUMNS,
  BLOCK_ROWS,
  BYTE_SUMS,
  CORNERS,
  PITCH,
  SPANS,
  WINDOW_SCRATCH,
} from "./window-layout.js";
import { typescriptPasses, type WindowPasses } from "./window-passes.js";

function createWindowKernel(
  source: Scratch,
  passesOn: (memory: () => Int32Array) => WindowPasses,
): RowKernel {
  const { reserve, whole } = scratchAfter(WINDOW_SCRATCH, source);
  let rule: Rule | undefined;
  const passes = passesOn(whole);
  return {
    reserve,

    setRule(next) {
      if (next.text === rule?.text) return;
      const { bands, birth, survival } = (rule = next).window!;
      const entryBefore = (x: number, y: number) => (y - 1) * PITCH + x - 1;
      const cornersOf = (band: Rect) => [
        entryBefore(rightOf(band), bottomOf(band)),
        entryBefore(band.x, bottomOf(band)),
        entryBefore(band.x, band.y),
        entryBefore(rightOf(band), band.y),
      ];
      whole().set(bands.flatMap(cornersOf), CORNERS);
      whole().set(
        [...birth, ...survival].flatMap(([min, max]) => [min, max - min]),
        SPANS,
      );
    },

    stepRows(from, to, stride, columns, rows) {
      const { range } = rule!;
      const { bands, birth, survival } = rule!.window!;
      const ring = ringWordsOf(range);
      // Short blocks keep the table in the cache, but each block must sum its halo again.
      const height = clamp(8 * range, 64, BLOCK_ROWS);
      for (let top = 0; top < rows; top += height) {
        for (let left = 0; left < columns; left += BLOCK_COLUMNS) {
          const start = WINDOW_SCRATCH + top * stride + left;
          const [across, down] = [
            Math.min(BLOCK_COLUMNS, columns - left),
            Math.min(height, rows - top),
          ];
          passes.sum(
            from + start - range * stride - ring,
            stride,
            across + 2 * ring,
            down + 2 * range,
          );
          passes.decide(
            from + start,
            to + start,
            (range + 1) * PITCH + 32 * ring,
            stride,
            across,
            down,
            2 * bands.length,
            birth.length,
            birth.length + survival.length,
          );
        }
      }
    },
  };
}

/** Returns the number of words that a kernel reads on each side of a row. */
export const ringWordsOf = (range: number) => (range >> 5) + 1;

function createSimdWindowKernel(): RowKernel {
  const wasm = instantiate(bytesOfBase64(binary)) as unknown as WindowPasses & {
    age: Age;
    memory: WebAssembly.Memory;
  };
  new Uint16Array(wasm.memory.buffer, 4 * BYTE_SUMS).set(
    Array.from({ length: 256 * 8 }, (_, at) => countBits((at >> 3) & lowBits((at & 7) + 1))),
  );
  return {
    ...createWindowKernel(scratchIn(wasm.memory, 0), () => wasm),
    age: ageFrom(WINDOW_SCRATCH, wasm.age),
  };
}

let fallback: RowKernel | undefined;

export const windowKernelFor = /* @__PURE__ */ kernelChooser(
  () => createSimdWindowKernel,
  () => (fallback ??= createWindowKernel(createScratch(), typescriptPasses)),
);
