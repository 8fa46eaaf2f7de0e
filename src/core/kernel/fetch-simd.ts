import { lazy } from "../lazy.js";
import { kernelChooser } from "./choose-kernel.js";
import { typescriptKernel } from "./typescript-kernel.js";

const simdChunk = lazy("large boards", () => import("./simd-chunk.js"));

/** After a failed fetch, the milliseconds until large work asks for it again. */
const RETRY_DELAY_MS = 30_000;
let nextFetch = 0;

/** Fetches the SIMD kernel when large work first comes. The TypeScript kernel steps meanwhile. */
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
