import { fail, quote } from "../errors.js";
import type { Pattern } from "../patterns/pattern.js";
import { FORMATS, startsWithComment } from "./formats.js";
import { readPlaintext } from "./plaintext.js";
import { fitsSignLimit } from "./signs.js";
import { readSourceArray } from "./source-array.js";
import { checkTextLength, normalizeText } from "./text.js";
import { readTypedPicture } from "./typed-picture.js";

/** Text has hardly any, but about every ninth random byte is one. */
const MAX_CONTROL_CHARACTERS = 4;

/**
 * Detects the format of the text and reads it. Returns `undefined` if the text is in no known
 * format.
 */
export function parseIfPattern(written: string): Pattern | undefined {
  checkTextLength(written.length);
  if ((written.slice(0, 1000).match(/(?!\s)\p{Cc}/gu)?.length ?? 0) > MAX_CONTROL_CHARACTERS)
    fail("invalid-pattern", "This is binary data, and not the text of a pattern.");
  const text = normalizeText(written);
  const format =
    FORMATS.find(({ hasSignature }) => hasSignature?.(text)) ??
    FORMATS.find(({ hasSyntax }) => hasSyntax?.(text));
  return format ? format.read(text) : readAsTyped(text);
}

/** Reads rows as people type them or programs print them, which is the last resort. */
function readAsTyped(text: string): Pattern | undefined {
  const isCommented = startsWithComment(text);
  const typed =
    fitsSignLimit(text) && ((!isCommented && readSourceArray(text)) || readTypedPicture(text));
  if (typed) return typed;
  // Text that only starts like plaintext goes to that reader, whose error gives the position of the
  // problem.
  if (isCommented || /^\s*\.[.Oo*#]/.test(text)) return readPlaintext(text);
}

/**
 * Reads a {@link Pattern} from text, and detects the format. It reads RLE, plaintext, Life 1.05,
 * Life 1.06, MCell and apgcodes. It also reads rows written as digits, as a picture or as an array
 * in source code. To read a File or Blob, use `readPattern`.
 *
 * Invalid text throws a `LifeError` that gives the line and column. Text that is readable but may
 * be cut off returns a Pattern with `warnings`.
 *
 * @example parsePattern("x = 3, y = 3\nbo$2bo$3o!").population // 5
 */
export function parsePattern(text: string): Pattern {
  if (typeof text !== "string") fail("invalid-pattern", `Expected text, not ${quote(text)}.`);
  return (
    parseIfPattern(text) ??
    fail(
      "invalid-pattern",
      `Expected RLE, plaintext, Life 1.05, Life 1.06, MCell, an apgcode or up to 4 MB of rows, but found ${/\S/.test(text) ? quote(text.trim()) : "no text"}.`,
    )
  );
}
