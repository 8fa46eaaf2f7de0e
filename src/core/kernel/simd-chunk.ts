// The target of import(). Bundlers warn if one module is imported both statically and dynamically.
import { offerSimd } from "./choose-kernel.js";
import { createSimdKernel } from "./simd-kernel.js";

export const install = () => offerSimd(createSimdKernel);
