import { checkChoice } from "../checks.js";
import type { Rule } from "../rules/rule.js";
import type { Kernel } from "./kernel.js";

/** Which kernel steps worlds. See {@link setKernel}. */
export type KernelChoice = "auto" | "typescript" | "simd";

// Below this many words of work the TypeScript kernel is done before anyone could notice.
const SMALL_WORK = 2048;

let choice: KernelChoice = "auto";

/**
 * Chooses the kernel for all worlds. The results never differ, only the speed.
 *
 * - `"auto"`, the default, tries WebAssembly SIMD when large work first comes.
 * - `"typescript"` never touches WebAssembly, so a strict CSP has no attempt to report.
 * - `"simd"` tries it for small work too.
 */
export function setKernel(kernel: KernelChoice): void {
  choice = checkChoice("The kernel", kernel, ["auto", "typescript", "simd"] as const);
}

export const mayUseWebAssembly = () => choice !== "typescript";

/** Gives the kernel for so many words of work under a rule. */
export type KernelChooser = (work: number, rule: Rule) => Kernel;

/** Chooses by the size of the work. `findSimd` may have nothing to give yet, and is asked again. */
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
      try {
        simd = createSimd?.();
      } catch {
        simd = plain();
      }
    }
    return simd ?? plain();
  };
}
