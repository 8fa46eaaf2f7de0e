import { ALIVE, DEAD, NEXT_ROW, ZERO } from "../patterns/encoding.js";
import { buildPattern, type Pattern } from "../patterns/pattern.js";
import type { Runs } from "../patterns/runs.js";
import { rectBetween } from "../rect.js";
import { HASH_LINES, readMetadata, readRule } from "./metadata.js";
import { blank, failAt, failOnCharacter } from "./text.js";

const HEADER = /^ *x *= *(\d+)[\s,]+y\s*=\s*(\d+)(?![^\s,])[\s,]*(?:rule\s*=\s*(\S.*))?/i;
/** Where cells start on the rule's line, if the line break between them was lost. */
const CELLS_AFTER_RULE = / [\db.A-F]*[o$!].*/;
const REMEDY = 'RLE has counts, "b" for dead, "o" for alive, "$" after a row and "!" at the end.';

const SPACE = 32;
const OTHER_DEAD = ".BD";

/** Where the header starts: on a line of its own, or else joined to the comments. */
export function findRleHeader(text: string): number {
  const start = text.search(/^ *x *=/im);
  return start < 0 ? text.search(/x *= *\d+[\s,]+y *=/i) : start;
}

export const isBareRle = (text: string) =>
  /^[\dbo\s]*(\$|!\s*$)/.test(text.replace(HASH_LINES, ""));

export function readRle(text: string): Pattern {
  const found = findRleHeader(text);
  const header = found < 0 ? undefined : readHeader(text, found);
  const start = header?.end ?? 0;
  const body = text.slice(start).replace(HASH_LINES, blank).split("!", 1)[0]!;
  const end = start + body.length;
  const details = readMetadata(metadataText(text, found, end), HASH_LINES, header?.rule);

  const refuseFirst = (stray: RegExp) => {
    const at = body.search(stray);
    if (at >= 0) failOnCharacter(text, start + at, REMEDY);
  };
  // LifeHistory marks cells with states A to E, of which the odd ones are alive. F is a wall.
  refuseFirst(header?.history ? /[^\s\d$.boA-E]/ : header ? /[^\s\d$.a-zA]/ : /[^\s\d$bo]/);
  // Dots among b's stand for cells that were left out, and a count never starts with 0.
  if (body.includes("b")) refuseFirst(/\.\.\./);
  const closed = end < text.length;
  if (!closed && /^$|\d$/.test(body.trim().slice(-1))) {
    failAt(text, end, 'The cells are cut short. Copy them up to the final "!".');
  }

  const runs = runsOfBody(body, (at) => failAt(text, start + at, "A count cannot be 0."));
  const pattern = buildPattern(runs, { ...details, box: header?.box });
  // Old files use other letters for live cells. Unless all else agrees, letters are prose.
  const fitsHeader = pattern.width === header?.box.width && pattern.height === header.box.height;
  if (!closed || !fitsHeader) refuseFirst(/[ac-np-z]/);
  return pattern;
}

/** Comments that ran into the header ran into each other too. "\r" parts them, but adds no line. */
const metadataText = (text: string, header: number, end: number) =>
  header > 0 && text[header - 1] !== "\n"
    ? text.slice(0, header).replaceAll(" #", "\r#")
    : text.slice(0, end);

function readHeader(text: string, start: number) {
  const [whole, width, height, rest = ""] =
    HEADER.exec(text.slice(start)) ??
    failAt(text, start, 'The header should be a line like "x = 3, y = 3, rule = B3/S23".');
  const ruleStart = start + whole.length - rest.length;
  const written = rest.replace(CELLS_AFTER_RULE, "");
  return {
    box: rectBetween(0, 0, +width!, +height!),
    rule: written && readRule(written, text, ruleStart),
    history: /history/i.test(written),
    end: ruleStart + written.length,
  };
}

/** Replays a body whose characters have been checked. White space counts for nothing. */
const runsOfBody =
  (body: string, refuseZero: (offset: number) => never): Runs =>
  (visit) => {
    let [x, y, count] = [0, 0, 0];
    for (let at = 0; at < body.length; at++) {
      const code = body.charCodeAt(at);
      if (code >= ZERO && code <= ZERO + 9) {
        count = count * 10 + (code - ZERO) || refuseZero(at);
      } else if (code > SPACE) {
        count ||= 1;
        if (code === NEXT_ROW) y += count;
        else if (code !== DEAD && (code === ALIVE || !OTHER_DEAD.includes(body[at]!)))
          visit(x, y, count);
        x = code === NEXT_ROW ? 0 : x + count;
        count = 0;
      }
    }
  };
