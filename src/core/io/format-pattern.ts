import { catalogue } from "../catalogue/catalogue.js";
import { findNamedPattern } from "../catalogue/named-pattern.js";
import { checkChoice, checkListable } from "../checks.js";
import { createWorldWith, resolvePattern } from "../create/create-world-with.js";
import { FULL_ENGINE } from "../create/full-engine.js";
import type { AnyPattern } from "../create/resolve-world.js";
import { fail, quote } from "../errors.js";
import { patternOfWorld } from "../formats/saved-world.js";
import { writeLife106, writePlaintext, writeRle } from "../formats/writers.js";
import { isTree, type Pattern } from "../patterns/pattern.js";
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
 * Returns a world or pattern as the text of a pattern file. A built-in or library pattern is written
 * with its title, and without the board that only frames it on a page.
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
  source: AnyPattern,
  format: PatternFormat,
  notes?: PatternNotes,
): string {
  checkChoice("format", format, Object.keys(WRITERS));
  return WRITERS[format](
    withNotes(toListedPattern(resolveSource(source), format === "rle"), notes),
  );
}

const isFromLibrary = (value: object): value is { title: string } =>
  "title" in value && "kind" in value;

/** Library patterns run alike on these edges and on the plane. One in a tube needs its tube. */
const DISPLAY_EDGES = ["torus", "margin", "infinite"];

function resolveSource(source: AnyPattern): World | Pattern {
  if (source == null) fail("invalid-pattern", `Expected a pattern, not ${quote(source)}.`);
  const resolved = resolvePattern(FULL_ENGINE, source);
  if (isWorld(resolved)) return resolved;
  const isBuiltIn =
    typeof source === "string" && findNamedPattern(source)?.encoded === resolved.encoded;
  const entry = isBuiltIn && catalogue.find(({ name }) => name === resolved.name);
  const title = entry ? entry.title : isFromLibrary(resolved) && resolved.title;
  if (!title) return resolved;
  const board = DISPLAY_EDGES.includes(resolved.board?.edges ?? "infinite")
    ? undefined
    : resolved.board;
  return { ...resolved, ...(entry && { author: entry.discoverer }), name: title, board };
}

function withNotes(pattern: Pattern, notes: PatternNotes | undefined): Pattern {
  const { author, comments, ...named } = notes ?? {};
  const name = isFromLibrary(named) ? named.title : named.name;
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
  checkListable(source.population);
  if (!isTree(source) && !(withBoard && source.board)) return source;
  // A world is needed to list the cells of a quadtree, or to complete a partly specified board.
  const world = createWorldWith(FULL_ENGINE, { pattern: source });
  return withNotes(patternOfWorld(world, withBoard), source);
}
