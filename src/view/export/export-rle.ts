import { resolveWorld, type AnyPattern } from "../../core/create/resolve-world.js";
import { formatPattern, type PatternNotes } from "../../core/io/format-pattern.js";
import { isPattern } from "../../core/patterns/pattern.js";

/**
 * Exports a pattern or world as a file in RLE, the most common format for Life patterns. The file
 * includes the rule, board and generation, and both `readPattern` and the program Golly can open
 * it. To get a string instead of a `Blob`, use `formatPattern`.
 *
 * @param notes The name, author and comments to write. Defaults to those of a `Pattern`. A `World`
 * has none, so pass the `Pattern` that it came from to keep them.
 * @example link.href = URL.createObjectURL(exportRle(life.world, { name: "Two gliders" }))
 */
export function exportRle(pattern: AnyPattern, notes?: PatternNotes): Blob {
  const own = isPattern(pattern) ? pattern : undefined;
  return new Blob([formatPattern(resolveWorld(pattern), "rle", notes ?? own)], {
    type: "application/x-life",
  });
}
