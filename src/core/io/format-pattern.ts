import { checkChoice, checkListable } from "../checks.js";
import { createWorldWith } from "../create/create-world-with.js";
import { FULL_ENGINE } from "../create/full-engine.js";
import { fail, quote } from "../errors.js";
import { patternOfWorld } from "../formats/saved-world.js";
import { writeLife106, writePlaintext, writeRle } from "../formats/writers.js";
import { isPattern, isTree, type Pattern } from "../patterns/pattern.js";
import { isWorld, type World } from "../world/world.js";
import { writeApgcode } from "./write-apgcode.js";

/** The formats that {@link formatPattern} writes. Later releases may add more. */
export type PatternFormat = "rle" | "plaintext" | "life106" | "apgcode";

const WRITERS = {
  rle: writeRle,
  plaintext: writePlaintext,
  life106: writeLife106,
  apgcode: writeApgcode,
};

/**
 * The text of a pattern file. RLE loads again as the same world: cells, position, rule, board and
 * generation. Plaintext keeps the cells and the rule, and Life 1.06 also their position. An
 * apgcode is for a still life, oscillator or spaceship, and is the same in any phase and orientation.
 *
 * @example formatPattern(life.world, "rle")
 */
export function formatPattern(source: World | Pattern, format: PatternFormat): string {
  checkChoice("format", format, Object.keys(WRITERS));
  return WRITERS[format](toListedPattern(source, format === "rle"));
}

function toListedPattern(source: World | Pattern, withBoard: boolean): Pattern {
  if (isWorld(source)) return patternOfWorld(source, withBoard);
  if (!isPattern(source)) {
    fail("invalid-pattern", `Expected a World or a Pattern, not ${quote(source)}.`);
  }
  checkListable(source.population);
  if (!isTree(source) && !(withBoard && source.board)) return source;
  // Only a world can list a tree's cells, or settle a board that is stated in part.
  const { name, author, comments } = source;
  return {
    ...patternOfWorld(createWorldWith(FULL_ENGINE, { pattern: source }), withBoard),
    name,
    author,
    comments,
  };
}
