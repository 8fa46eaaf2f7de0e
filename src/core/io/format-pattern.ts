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

/**
 * The name, author and comments that {@link formatPattern} writes to a file. You can pass a
 * `Pattern`, which has these keys.
 */
export type PatternNotes = Partial<Pick<Pattern, "name" | "author" | "comments">>;

const WRITERS = {
  rle: writeRle,
  plaintext: writePlaintext,
  life106: writeLife106,
  apgcode: writeApgcode,
};

/**
 * Returns a world or pattern as the text of a pattern file.
 *
 * - `"rle"` keeps the cells, position, rule, board and generation, so it loads as the same world.
 * - `"plaintext"` keeps the cells and the rule.
 * - `"life106"` keeps the cells, their position and the rule.
 * - `"apgcode"` is a short identifier for a still life, oscillator or spaceship. It is the same in
 * every phase and orientation.
 *
 * @param notes A name, author and comments for RLE and plaintext. They replace those of a Pattern.
 * A World has none of its own.
 * @example formatPattern(life.world, "rle", { name: "Two gliders" })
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
  // A world is needed to list the cells of a quadtree, or to complete a partly specified board.
  const world = createWorldWith(FULL_ENGINE, { pattern: source });
  return withNotes(patternOfWorld(world, withBoard), source);
}
