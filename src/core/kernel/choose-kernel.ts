import { checkChoice } from "../checks.js";
import type { Kernel } from "./kernel.js";
import { typescriptKernel } from "./typescript-kernel.js";

/** Which kernel steps worlds. See {@link setKernel}. */
export type KernelChoice = "auto" | "typescript" | "simd";

// Below this many words of work the TypeScript kernel is done before anyone could notice.
const SMALL_WORK = 2048;

let choice: KernelChoice = "auto";
let createSimd: (() => Kernel) | undefined;
let simd: Kernel | undefined;
let requested = false;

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

/** Makes the SIMD kernel available at once. Otherwise it is fetched when large work first comes. */
export function offerSimd(create: () => Kernel): void {
  createSimd = create;
}

/** The kernel for so many words of work. */
export function kernelFor(work: number): Kernel {
  if (choice === "typescript") return typescriptKernel;
  if (simd) return simd;
  if (choice === "auto" && work < SMALL_WORK) return typescriptKernel;
  if (createSimd) return (simd = attempt(createSimd));
  if (!requested) {
    requested = true;
    import("./simd-chunk.js").then(
      (chunk) => chunk.install(),
      () => {}, // Offline, the TypeScript kernel carries on.
    );
  }
  return typescriptKernel;
}

function attempt(create: () => Kernel): Kernel {
  try {
    return create();
  } catch {
    return typescriptKernel;
  }
}
