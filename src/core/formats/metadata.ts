// Reads a file's metadata, which is in lines that start with "#" or "!".
import { checkCell, checkChoice, checkInteger } from "../checks.js";
import { fail } from "../errors.js";
import type { PatternDetails } from "../patterns/build-pattern.js";
import { EDGES, type Edges } from "../rules/board.js";
import { parseRule } from "../rules/parse-rule.js";
import { parseSuffix } from "../rules/suffix.js";
import { checkAt, failOnJoinedLines } from "./text.js";

export const HASH_LINES = /^ *#(?:(CXRLE|Life|[NOCcDRrP])(?![-A-Za-z]))?(.*)/gm;
export const PLAINTEXT_LINES = /^ *!(?:(Name|Author|Rule):)?(.*)/gim;

export function checkNoteCount(count: number): void {
  if (count > 100_000)
    fail("too-large", "There are too many comments: the limit is 100,000 lines. Remove some.");
}

/** Matches the comment in which this library saves a board that no rule suffix can describe. */
const BOARD = /^Board: +(\S+) +edges, +(\d+) +by +(\d+)(?:, +margin +(\d+))?$/;

// These match a note that has swallowed the next line after a lost line break. Each format checks
// for the lines that it depends on.
export const JOINED_BOARD = /#C Board:/i;
export const JOINED_RULE = /!Rule:/i;
const JOINED_HASH_LINE = /#[PR] [-\d/BSHV ]+$|#C Board:/i;

/** The characters of a note that `normalizeText` would change. */
export const ALTERED =
  /[^\S ]|[\x85\xad\u200b\u200e\u200f\u202a-\u202e\u2060-\u2069]|\[(?=\/?code\])/g;

/** Whether a name, author or comment must be written as a JSON string to be read back unchanged. */
export const needsQuotes = (note: string, joined: RegExp) =>
  note !== note.trim() || note.search(ALTERED) >= 0 || joined.test(note) || BOARD.test(note);

/**
 * Returns a note that the writer quoted, which starts directly after its tag. Other quotation marks
 * are ordinary text.
 */
function unquote(written: string, joined: RegExp): string | undefined {
  if (written[0] !== '"') return;
  try {
    const note = JSON.parse(written) as string;
    if (needsQuotes(note, joined)) return note;
  } catch {
    // The note is not JSON, so it is kept as written.
  }
}

/**
 * Returns the canonical spelling of a rule, with its suffix. Throws if the rule is not supported.
 */
export const readRule = (written: string, text: string, offset: number) =>
  checkAt(text, offset, () => {
    parseSuffix(written);
    return parseRule(written).text + written.replace(/^[^:]*|\s/g, "").toUpperCase();
  });

/**
 * Reads the lines that match `metadata`, which must capture a tag and a value. The `rule` argument
 * overrides a rule in those lines.
 */
export function readMetadata(
  text: string,
  metadata: RegExp,
  joined = JOINED_HASH_LINE,
  rule?: string,
): PatternDetails {
  const comments: string[] = [];
  const details: PatternDetails = { comments, ...(rule && { rule }) };
  let count = 0;
  for (const { 1: tag = "", 2: rest, index } of text.matchAll(metadata)) {
    if (tag !== "P") checkNoteCount(++count);
    const quoted = unquote(rest!, joined);
    const value = quoted ?? rest!.trim();
    if (!quoted && joined.test(value)) failOnJoinedLines(text, index);
    const board = !quoted && BOARD.exec(value);
    if (!value || tag === "Life" || tag === "P") continue;
    if (/^n/i.test(tag) && !details.name) details.name = value;
    else if (/^[oa]/i.test(tag) && !details.author) details.author = value;
    // Two numbers after #R are not a rule, but a window position that the XLife program saved.
    else if (/^r/i.test(tag) && !/^-?\d+ +-?\d+$/.test(value))
      details.rule ??= readRule(value, text, index);
    else if (board) details.board = checkAt(text, index, () => readBoard(board));
    else if (tag === "CXRLE") checkAt(text, index, () => readPositionAndGeneration(value, details));
    else comments.push(value);
  }
  return details;
}

function readPositionAndGeneration(value: string, details: PatternDetails): void {
  const [, x, y] = /Pos *= *([^ ,]+)[ ,]*(\S*)/.exec(value) ?? [];
  const [, generation] = /Gen *= *(\S+)/.exec(value) ?? [];
  if (x) checkCell(...(details.origin = [+x, +(y || NaN)]));
  if (generation) details.generation = checkInteger("Gen", +generation);
}

const readBoard = ([, edges, width, height, margin]: string[]) => ({
  edges: checkChoice("edges", edges as Edges, EDGES),
  width: +width!,
  height: +height!,
  ...(margin && { margin: +margin }),
});
