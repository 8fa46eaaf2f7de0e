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

/** What a file says about its pattern in words. A `Pattern` has these keys, so one can be passed. */
export type PatternNotes = Partial<Pick<Pattern, "name" | "author" | "comments">>;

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
 * @param notes A name, author and comments for RLE and plaintext. A World has none of its own. Those
 * that are given replace a Pattern's.
 * @example formatPattern(life.world, "rle", { name: "Two gliders", author: "Ada" })
 */
export function formatPattern(
  source: World | Pattern,
  format: PatternFormat,
  notes?: PatternNotes,
): string {
  checkChoice("format", format, Object.keys(WRITERS));
  return WRITERS[format](withNotes(toListedPattern(source, format === "rle"), notes));
}

function withNotes(pattern: Pattern, notes: PatternNotes | undefined): Pattern {
  const { name, author, comments } = notes ?? {};
  const isText = (note: unknown) => typeof note === "string";
  for (const [key, note] of Object.entries({ name, author })) {
    if (!isText(note ?? "")) fail("invalid-option", `${key} must be text, not ${quote(note)}.`);
  }
  if (comments && !(Array.isArray(comments) && comments.every(isText))) {
    fail("invalid-option", `comments must be an array of strings, not ${quote(comments)}.`);
  }
  return {
    ...pattern,
    name: name ?? pattern.name,
    author: author ?? pattern.author,
    comments: comments ?? pattern.comments,
  };
}

function toListedPattern(source: World | Pattern, withBoard: boolean): Pattern {
  if (isWorld(source)) return patternOfWorld(source, withBoard);
  if (!isPattern(source)) {
    fail("invalid-pattern", `Expected a World or a Pattern, not ${quote(source)}.`);
  }
  checkListable(source.population);
  if (!isTree(source) && !(withBoard && source.board)) return source;
  // Only a world can list a tree's cells, or settle a board that is stated in part.
  const world = createWorldWith(FULL_ENGINE, { pattern: source });
  return withNotes(patternOfWorld(world, withBoard), source);
}
