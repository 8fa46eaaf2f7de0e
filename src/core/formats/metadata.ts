// What a file says beside its cells, in lines that start with "#" or "!".
import { checkCell, checkChoice, checkInteger } from "../checks.js";
import type { PatternDetails } from "../patterns/pattern.js";
import { EDGES, type Edges } from "../rules/board.js";
import { parseRule } from "../rules/parse-rule.js";
import { parseSuffix } from "../rules/suffix.js";
import { checkAt, failOnJoinedLines } from "./text.js";

export const HASH_LINES = /^ *#(?:(CXRLE|Life|[NOCcDRrP])(?![-A-Za-z]))?(.*)/gm;
export const PLAINTEXT_LINES = /^ *!(?:(Name|Author|Rule):)?(.*)/gim;

/** The comment in which we keep a board that no rule suffix describes. */
const BOARD = /^Board: +(\S+) +edges, +(\d+) +by +(\d+)(?:, +margin +(\d+))?$/;

/** A rule or position at the end of a comment, which shows that a line break was lost. */
const JOINED = /#[PR] [-\d/BSHV ]+$|!Rule:|#C Board:/i;

/** A rule in its canonical spelling, with its suffix. One that we cannot run is refused. */
export const readRule = (written: string, text: string, offset: number) =>
  checkAt(text, offset, () => {
    parseSuffix(written);
    return parseRule(written).text + written.replace(/^[^:]*|\s/g, "").toUpperCase();
  });

/** Reads the lines that match `metadata`, which captures a tag and a value. A `rule` given wins. */
export function readMetadata(text: string, metadata: RegExp, rule?: string): PatternDetails {
  const comments: string[] = [];
  const details: PatternDetails = { comments, ...(rule && { rule }) };
  for (const { 1: tag = "", 2: rest, index } of text.matchAll(metadata)) {
    const value = rest!.trim();
    if (JOINED.test(value)) failOnJoinedLines(text, index);
    const board = BOARD.exec(value);
    if (!value || tag === "Life" || tag === "P") continue;
    if (/^n/i.test(tag) && !details.name) details.name = value;
    else if (/^[oa]/i.test(tag) && !details.author) details.author = value;
    // Two numbers after #R are a place in a window of the XLife program.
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
