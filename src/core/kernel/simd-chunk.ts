// This file is the target of `import()`. Bundlers warn if one module is imported both statically
// and dynamically.
export { createSimdKernel } from "./simd-kernel.js";
