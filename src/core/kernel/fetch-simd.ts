import { lazy } from "../lazy.js";
import { kernelChooser } from "./choose-kernel.js";
import { typescriptKernel } from "./typescript-kernel.js";

const simdChunk = lazy("large boards", () => import("./simd-chunk.js"));

/** How long to wait after a failed fetch before trying again. */
const RETRY_DELAY_MS = 30_000;
let nextFetch = 0;

/**
 * Fetches the SIMD kernel the first time that there is much work, and uses the TypeScript kernel
 * until it arrives.
 */
export const kernelWithLazySimd = kernelChooser(
  () => {
    if (!simdChunk.loaded && Date.now() >= nextFetch) {
      nextFetch = Date.now() + RETRY_DELAY_MS;
      simdChunk.load().catch(() => {});
    }
    return simdChunk.loaded?.createSimdKernel;
  },
  () => typescriptKernel,
);
