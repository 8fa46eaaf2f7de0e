import { checkInteger, checkListable, MAX_SIDE } from "../checks.js";
import { fail, quote } from "../errors.js";
import { bottomOf, boundsOf, type Cell } from "../rect.js";
import { buildPattern } from "./build-pattern.js";
import { glyphOf } from "./glyphs.js";
import type { Pattern } from "./pattern.js";
import type { Runs } from "./runs.js";

/** The options of {@link patternFromText}. */
export interface PatternFromTextOptions {
  /**
   * The width and height in cells of each dot of the font, as a whole number. A capital letter is 7
   * dots high. Defaults to 1.
   */
  scale?: number;
}

const MAX_CHARACTERS = 10_000;
const LINE_HEIGHT = 11;
/**
 * Matches a character with up to three accents. The limit bounds the work, because each accent is
 * fitted to all earlier ones.
 */
const CHARACTER = /.\p{M}{0,3}/gu;

/**
 * Creates a {@link Pattern} whose live cells spell `text`, with each line centered. It uses a
 * built-in Latin font, so the result is the same on a server and in every browser. Throws a
 * `LifeError` if the font lacks a character, or if the text has more than 10,000 characters.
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
    fail(
      "too-large",
      `The text's length is ${text.length}, but the limit is 10,000 characters. Shorten it.`,
    );
  }
}

/**
 * Returns the width in cells of one line of text, including one column after each character.
 * Returns NaN if the font lacks a character.
 */
export const measureText = (text: string) =>
  (text.match(CHARACTER) ?? []).reduce((sum, each) => sum + (glyphOf(each)?.width ?? NaN) + 1, 0);

/** Returns the dots of a line, centered on x = 0, with one empty column between glyphs. */
function layOutLine(line: string): Cell[] {
  const glyphs = (line.match(CHARACTER) ?? []).map(
    (each) => glyphOf(each) ?? failOnMissingGlyph(each),
  );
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

function failOnMissingGlyph(character: string): never {
  const codes = [...character].map(
    (each) => `U+${each.codePointAt(0)!.toString(16).toUpperCase().padStart(4, "0")}`,
  );
  fail(
    "invalid-option",
    `The font lacks ${quote(character)} (${codes.join(" ")}). Draw the text on a canvas, and use patternFromImage.`,
  );
}
