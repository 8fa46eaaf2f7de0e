import { checkChoice, checkListable } from "../checks.js";
import { fail, quote } from "../errors.js";
import { isTree, type Pattern } from "../patterns/pattern.js";
import { buildWorld } from "../worlds/build-world.js";
import { isWorld } from "../worlds/world-options.js";
import type { World } from "../worlds/world.js";
import { patternOfWorld } from "./saved-world.js";
import { writeLife106, writePlaintext, writeRle } from "./writers.js";

/** The formats that {@link formatPattern} writes. Later releases may add more. */
export type PatternFormat = "rle" | "plaintext" | "life106";

const WRITERS = { rle: writeRle, plaintext: writePlaintext, life106: writeLife106 };

/**
 * The text of a pattern file. RLE loads again as the same world: cells, position, rule, board and
 * generation. Plaintext keeps the cells and the rule, and Life 1.06 also their position.
 *
 * @example formatPattern(life.world, "rle")
 */
export function formatPattern(source: World | Pattern, format: PatternFormat): string {
  checkChoice("format", format, Object.keys(WRITERS));
  return WRITERS[format](toListedPattern(source, format === "rle"));
}

function toListedPattern(source: World | Pattern, withBoard: boolean): Pattern {
  if (isWorld(source)) return patternOfWorld(source, withBoard);
  if (typeof source?.encoded !== "string") {
    fail("invalid-pattern", `Expected a World or a Pattern, not ${quote(source)}.`);
  }
  checkListable(source.population);
  if (!isTree(source) && !(withBoard && source.board)) return source;
  // Only a world can list a tree's cells, or settle a board that is stated in part.
  const { name, author, comments } = source;
  return { ...patternOfWorld(buildWorld({ pattern: source }), withBoard), name, author, comments };
}
