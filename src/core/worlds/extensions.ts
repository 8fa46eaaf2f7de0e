import { latePart } from "../late-part.js";
import type { EXTENSIONS } from "./install-extensions.js";

export const extensions = latePart<typeof EXTENSIONS>();

export const hashLife = latePart<typeof import("../hashlife/index.js")>(
  "This pattern is a quadtree. Call `await loadHashLife()` first.",
);
