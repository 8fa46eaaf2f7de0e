import { formatPattern, type PatternNotes } from "../../core/io/format-pattern.js";
import type { World } from "../../core/world/world.js";

/**
 * A world as an RLE file, which Golly opens and `readPattern` reads back with its rule, board and
 * generation. For the text alone, use `formatPattern`.
 *
 * @param notes The name, author and comments to write. Pass the Pattern that the world came from to
 * keep that pattern's notes.
 * @example link.href = URL.createObjectURL(exportRle(life.world, { name: "Two gliders" }))
 */
export function exportRle(world: World, notes?: PatternNotes): Blob {
  return new Blob([formatPattern(world, "rle", notes)], { type: "application/x-life" });
}
