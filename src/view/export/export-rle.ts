import { resolveWorld, type AnyPattern } from "../../core/create/resolve-world.js";
import { formatPattern, type PatternNotes } from "../../core/io/format-pattern.js";
import { isPattern } from "../../core/patterns/pattern.js";

/**
 * A world as an RLE file, which Golly opens and `readPattern` reads back with its rule, board and
 * generation. For the text alone, use `formatPattern`.
 *
 * @param notes The name, author and comments to write. Defaults to a Pattern's own. For a World, pass
 * the Pattern that it came from to keep those.
 * @example link.href = URL.createObjectURL(exportRle(life.world, { name: "Two gliders" }))
 */
export function exportRle(pattern: AnyPattern, notes?: PatternNotes): Blob {
  const own = isPattern(pattern) ? pattern : undefined;
  return new Blob([formatPattern(resolveWorld(pattern), "rle", notes ?? own)], {
    type: "application/x-life",
  });
}
