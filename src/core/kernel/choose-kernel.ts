import { checkChoice } from "../checks.js";
import type { Rule } from "../rules/rule.js";
import type { Kernel } from "./kernel.js";

/** The choices for {@link setKernel}. A kernel is the code that computes the next generation. */
export type KernelChoice = "auto" | "typescript" | "simd";

// Below this many words of work, the TypeScript kernel is fast enough that SIMD makes no visible
// difference.
const SMALL_WORK = 2048;

let choice: KernelChoice = "auto";
/** A page that forbids WebAssembly reports each attempt, so the first failure ends all attempts. */
let hasFailed = false;

/**
 * Chooses the kernel, which is the code that computes generations, for all worlds. The choice
 * changes only the speed, never the results.
 *
 * - `"auto"`, the default, tries WebAssembly SIMD the first time that there is much work to do.
 * - `"typescript"` never uses WebAssembly, so a strict Content Security Policy reports nothing.
 * - `"simd"` tries WebAssembly SIMD for small boards too.
 *
 * @example setKernel("typescript")
 */
export function setKernel(kernel: KernelChoice): void {
  choice = checkChoice("The kernel", kernel, ["auto", "typescript", "simd"] as const);
  hasFailed = false;
}

/** Calls a function that needs WebAssembly. Returns `undefined` if WebAssembly is off or does not work. */
export function tryWebAssembly<Result>(create: () => Result): Result | undefined {
  try {
    if (choice !== "typescript" && !hasFailed) return create();
  } catch (error) {
    // A RangeError means that memory is short, which may pass.
    hasFailed = !(error instanceof RangeError);
  }
}

/** Returns the kernel to use for `work` words of work under a rule. */
export type KernelChooser = (work: number, rule: Rule) => Kernel;

/**
 * Returns a function that chooses a kernel by the amount of work. If `findSimd` returns
 * `undefined`, it is called again the next time.
 */
export function kernelChooser<Chosen>(
  findSimd: () => (() => Chosen) | undefined,
  plain: () => Chosen,
): (work: number) => Chosen {
  /** The SIMD kernel, or its fallback, once it has been tried. */
  let simd: Chosen | undefined;
  return (work) => {
    if (choice === "typescript") return plain();
    if (!simd && (choice === "simd" || work >= SMALL_WORK)) {
      const createSimd = findSimd();
      if (createSimd) simd = tryWebAssembly(createSimd) ?? plain();
    }
    return simd ?? plain();
  };
}
