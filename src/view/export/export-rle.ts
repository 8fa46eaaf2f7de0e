import type { AnyPattern } from "../../core/create/resolve-world.js";
import { formatPattern, type PatternNotes } from "../../core/io/format-pattern.js";

/**
 * Exports a pattern or world as a file in RLE, the most common format for Life patterns. It has
 * the text that `formatPattern` returns.
 *
 * @param notes The name, author and comments to write. Defaults to those of a `Pattern`. A `World`
 * has none, so pass the `Pattern` that it came from to keep them.
 * @example link.href = URL.createObjectURL(exportRle(life.world, { name: "Two gliders" }))
 */
export const exportRle = (pattern: AnyPattern, notes?: PatternNotes): Blob =>
  new Blob([formatPattern(pattern, "rle", notes)], { type: "application/x-life" });
