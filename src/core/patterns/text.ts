import { checkInteger, checkListable, MAX_SIDE } from "../checks.js";
import { fail, quote } from "../errors.js";
import { bottomOf, boundsOf, type Cell } from "../rect.js";
import { buildPattern } from "./build-pattern.js";
import { glyphOf } from "./glyphs.js";
import type { Pattern } from "./pattern.js";
import type { Runs } from "./runs.js";

/** What {@link patternFromText} takes. */
export interface PatternFromTextOptions {
  /** The side, in cells, of each dot of the font. A capital is 7 dots high. The default is 1. */
  scale?: number;
}

const MAX_CHARACTERS = 10_000;
const LINE_HEIGHT = 11;
/** A character with its accents. They are limited, since each is fitted to all before it. */
const CHARACTER = /.\p{M}{0,3}/gu;

/**
 * Makes a Pattern that spells a text in the library's own font, so it is the same on a server and
 * in any browser. Lines are centred.
 *
 * @example <LifeBoard pattern={patternFromText("Hello,\nworld", { scale: 2 })} />
 */
export function patternFromText(text: string, options?: PatternFromTextOptions): Pattern {
  checkText(text);
  const scale = checkInteger("scale", options?.scale ?? 1, 1, MAX_SIDE);
  const dots = stackLines(text.split(/\r\n|[\n\r\u2028\u2029]/).map(layOutLine));
  checkListable(dots.length * scale ** 2);

  const runs: Runs = (visit) => {
    for (const [x, y] of dots) {
      for (let row = 0; row < scale; row++) visit(x * scale, y * scale + row, scale);
    }
  };
  const name = text.trim().replace(/\s+/g, " ");
  return buildPattern(runs, name ? { name } : {});
}

export function checkText(text: string): void {
  if (typeof text !== "string")
    fail("invalid-option", `text must be a string, not ${quote(text)}.`);
  if (text.length > MAX_CHARACTERS) {
    fail("too-large", "The text is too long: the limit is 10,000 characters.");
  }
}

/** Returns the cells that a text takes on one line, with a column after each character, or NaN if the font lacks one. */
export const measureText = (text: string) =>
  (text.match(CHARACTER) ?? []).reduce((sum, each) => sum + (glyphOf(each)?.width ?? NaN) + 1, 0);

/** A line's dots, with its middle at x = 0 and a column between its glyphs. */
function layOutLine(line: string): Cell[] {
  const glyphs = (line.match(CHARACTER) ?? []).map((each) => glyphOf(each) ?? refuse(each));
  const width = glyphs.reduce((sum, glyph) => sum + glyph.width + 1, -1);
  let next = -(width >> 1);
  return glyphs.flatMap(({ cells, width }) => {
    const left = next;
    next += width + 1;
    return cells.map(([x, y]): Cell => [left + x, y]);
  });
}

/** Lines are evenly spaced, unless an accent needs more room to clear the line above. */
function stackLines(lines: Cell[][]): Cell[] {
  let [top, firstFreeRow] = [0, -Infinity];
  return lines.flatMap((dots) => {
    top += LINE_HEIGHT;
    if (!dots.length) return [];
    const box = boundsOf(dots);
    top = Math.max(top, firstFreeRow + 1 - box.y);
    firstFreeRow = top + bottomOf(box);
    return dots.map(([x, y]): Cell => [x, top + y]);
  });
}

function refuse(character: string): never {
  const codes = [...character].map(
    (each) => `U+${each.codePointAt(0)!.toString(16).toUpperCase().padStart(4, "0")}`,
  );
  fail(
    "invalid-option",
    `The font lacks ${quote(character)} (${codes.join(" ")}). Draw the text on a canvas, and use patternFromImage.`,
  );
}
