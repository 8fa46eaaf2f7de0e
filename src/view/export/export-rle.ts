import { formatPattern } from "../../core/io/format-pattern.js";
import type { World } from "../../core/world/world.js";

/**
 * A world as an RLE file, which Golly opens and `readPattern` reads back with its rule, board and
 * generation. For the text alone, use `formatPattern`.
 *
 * @example link.href = URL.createObjectURL(exportRle(life.world))
 */
export function exportRle(world: World): Blob {
  return new Blob([formatPattern(world, "rle")], { type: "application/x-life" });
}
