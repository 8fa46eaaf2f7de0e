import { buildPattern } from "../patterns/build-pattern.js";
import { DEAD, NEXT_ROW, ZERO } from "../patterns/encoding.js";
import type { Pattern } from "../patterns/pattern.js";
import type { Runs, RunVisitor } from "../patterns/runs.js";
import { rectBetween } from "../rect.js";
import { countMarkedStates } from "../rules/markings.js";
import { parseRule } from "../rules/parse-rule.js";
import { CONWAY } from "../rules/rule.js";
import { checkNoteCount, HASH_LINES, JOINED_BOARD, readMetadata, readRule } from "./metadata.js";
import { readStateLetters } from "./state-letters.js";
import { blank, failAt, failOnCharacter, replaceEach } from "./text.js";
import { withWarning } from "./warnings.js";

const SIZE = /^ *x *= *(\d+)[\s,]+y\s*=\s*(\d+)(?![^\s,])/i;
/**
 * Matches header fields that other programs add, such as "h = 0". A field that starts with "r" is
 * excluded, because it may be a misspelled "rule".
 */
const OTHER_FIELDS = /[\s,]*(?:(?![rx])[a-z]\w* *=(?:[^,\n$!=]*[,\n]| *[^\s,$!]+ )[\s,]*){0,20}/iy;
const RULE = /^(rule\s*=\s*)(\S.*)/i;
/** Matches what ends a rule: another field, or cells if the line break before them was lost. */
const AFTER_RULE = /[, ][A-Za-z]\w* *=| [\db.A-Xp-y]*[o$!]|$/;
const HINT = 'RLE has counts, "b" for dead, "o" for alive, "$" after a row and "!" at the end.';
const STATES_HINT = 'For more states, the header needs a rule that has them, as in "rule = /2/3".';
const NOT_CLOSED =
  'The cells do not end with "!", so the text may be cut off. Check that all of it was copied.';

/** Matches a header, or a whole line of cells. */
const START_OF_RLE = /\bx *= *\d+[\s,]+y *=|^ *\d*[bo][\dbo]*\$[\dbo$]*(!|$)/im;
const SECOND_PATTERN = "The text holds a second pattern, which was not read. Open it on its own.";
const HIDDEN_MARKS = "The pattern has marked cells, whose marks are not shown.";
const PASTING_SCRIPT = "A script in the text would paste more cells, but scripts are not run.";

const SPACE = 32;
const DOT = 46;

/**
 * Returns the offset of the header, or -1. The header has its own line, or is joined to the
 * comments.
 */
export function findRleHeader(text: string): number {
  const start = text.search(/^ *x *=/im);
  return start < 0 ? text.search(/x *= *\d+[\s,]+y *=/i) : start;
}

function withoutNotes(text: string): string {
  let count = 0;
  return replaceEach(text, /^ *#.*/gm, (note) => {
    checkNoteCount(++count);
    return blank(note);
  });
}

export const isBareRle = (text: string) =>
  /^ *[\dbo$!]/m.test(text) && /^[\dbo\s]*(\$|!\s*$)/.test(withoutNotes(text));

/** Whether the text holds a complete RLE pattern, in which case any text after it is a comment. */
export function hasWholeRle(text: string): boolean {
  const bare = withoutNotes(text);
  const header = findRleHeader(bare);
  return header < 0 ? /^[\dbo$][\dbo$\s]*!/.test(bare.trim()) : bare.includes("!", header);
}

export function readRle(text: string): Pattern {
  const found = findRleHeader(text);
  const header = found < 0 ? undefined : readHeader(text, found);
  const start = header?.end ?? 0;
  const body = withoutNotes(text.slice(start)).split("!", 1)[0]!;
  const end = start + body.length;
  // A rule in the header has priority, so a rule line that was joined to a comment does not matter.
  const joined = header?.rule ? JOINED_BOARD : undefined;
  const details = readMetadata(metadataText(text, found, end), HASH_LINES, joined, header?.rule);

  // A post may go on after the cells, with comments, prose or another pattern.
  const after = text.slice(end + 1);
  const second = after.search(START_OF_RLE);
  const later = second < 0 ? after : after.slice(0, second).split(/^ *#N/m, 1)[0]!;
  const comments = [
    ...details.comments!,
    ...Array.from(later.matchAll(/^ *#C +(.*\S)/gim), ([, note]) => note!),
  ];

  const failOnFirst = (stray: RegExp) => {
    const at = body.search(stray);
    if (at >= 0)
      failOnCharacter(
        text,
        start + at,
        /[B-X]/.test(body[at]!) && header ? `${HINT} ${STATES_HINT}` : HINT,
      );
  };
  const rule = parseRule(details.rule ?? CONWAY);
  const markedStates = rule.states === 2 ? header?.markedStates : undefined;
  const states = markedStates ?? rule.states;
  if (states === 2) failOnFirst(header ? /[^\s\d$.a-zA]/ : /[^\s\d$bo]/);
  // "..." among b's means that someone left cells out of the text.
  if (body.includes("b")) failOnFirst(/\.\.\./);
  const closed = end < text.length;
  const failOnZero = (at: number) => failAt(text, start + at, "A count cannot be 0. Remove the 0.");
  let rows = 0;
  const runs: Runs = (visit) =>
    (rows =
      states > 2
        ? readStateLetters({ text, start, body, states, marked: !!markedStates }, visit)
        : readBody(body, visit, failOnZero));
  const pattern = buildPattern(runs, { ...details, comments, box: header?.box });
  // Old files use other letters for live cells. They are accepted only if the body ends with "!"
  // and fits the header.
  const fitsHeader = pattern.width === header?.box.width && pattern.height === header.box.height;
  if (states === 2 && (!closed || !fitsHeader)) failOnFirst(/[ac-np-z]/);
  if (!closed && (/^$|\d$/.test(body.trim().slice(-1)) || rows < (header?.box.height ?? 0))) {
    failAt(text, end, 'The cells are cut short. Copy them up to the final "!".');
  }
  return [
    !closed && NOT_CLOSED,
    second >= 0 && SECOND_PATTERN,
    !!markedStates && /[B-X]/.test(body) && HIDDEN_MARKS,
    hasPastingScript(text) && PASTING_SCRIPT,
  ].reduce(withWarning, pattern);
}

/** Whether a LifeViewer script, which is written between "[[" and "]]", places cells. */
const hasPastingScript = (text: string) =>
  text.includes("[[") &&
  text.split("[[").some((part, index) => index && /\bPASTE\b/.test(part.split("]]", 1)[0]!));

/**
 * Returns the text that holds the metadata. If the header is joined to the comments, they are
 * joined to each other too. "\r" separates them without changing line numbers.
 */
const metadataText = (text: string, header: number, end: number) =>
  header > 0 && text[header - 1] !== "\n"
    ? replaceEach(text.slice(0, header), / #/g, () => "\r#")
    : text.slice(0, end);

function readHeader(text: string, start: number) {
  const [size, width, height] =
    SIZE.exec(text.slice(start)) ??
    failAt(text, start, 'The header should be a line like "x = 3, y = 3, rule = B3/S23".');
  const field = skipOtherFields(text, start + size.length);
  const [, key = "", rest = ""] = RULE.exec(text.slice(field)) ?? [];
  const ruleStart = field + key.length;
  const written = rest.slice(0, rest.search(AFTER_RULE)).trimEnd().replace(/,$/, "");
  return {
    box: rectBetween(0, 0, +width!, +height!),
    rule: written && readRule(written, text, ruleStart),
    markedStates: countMarkedStates(written),
    end: skipOtherFields(text, ruleStart + written.length),
  };
}

function skipOtherFields(text: string, start: number): number {
  OTHER_FIELDS.lastIndex = start;
  return start + OTHER_FIELDS.exec(text)![0].length;
}

/**
 * Visits the runs of a body whose characters have been checked, and returns how many rows it has.
 */
function readBody(body: string, visit: RunVisitor, failOnZero: (offset: number) => never): number {
  let [x, y, count] = [0, 0, 0];
  for (let at = 0; at < body.length; at++) {
    const code = body.charCodeAt(at);
    if (code >= ZERO && code <= ZERO + 9) {
      count = count * 10 + (code - ZERO) || failOnZero(at);
    } else if (code > SPACE) {
      count ||= 1;
      if (code === NEXT_ROW) y += count;
      else if (code !== DEAD && code !== DOT) visit(x, y, count);
      x = code === NEXT_ROW ? 0 : x + count;
      count = 0;
    }
  }
  return x ? y + 1 : y;
}
