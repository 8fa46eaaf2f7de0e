import { fail, quote } from "../errors.js";
import { TREE_MARK, type Pattern } from "../patterns/pattern.js";
import { readApgcode } from "./apgcode.js";
import { readLife105 } from "./life105.js";
import { readLife106 } from "./life106.js";
import { readMcell } from "./mcell.js";
import { readPlaintext } from "./plaintext.js";
import { findRleHeader, hasWholeRle, isBareRle, readRle } from "./rle.js";
import { fitsSignLimit } from "./signs.js";
import { readSourceArray } from "./source-array.js";
import { checkTextLength, failOnJoinedLines, normalizeText } from "./text.js";
import { readTypedPicture } from "./typed-picture.js";

/** Matches source code such as `x = [`, which starts like an RLE header. */
const ARRAY_NAMED_X = /^ *x *= *(new +)?[\w.]*[[{(]/im;
/** Matches a row that contains a space, or a character that plaintext does not use. */
const BEYOND_PLAINTEXT = /^ *(?![ !])[.…Oo*#]*([^.…Oo*#\s]| +\S)/m;

/**
 * Detects the format of the text and reads it. Returns `undefined` if the text is in no known
 * format.
 */
export function parseIfPattern(written: string): Pattern | undefined {
  checkTextLength(written.length);
  const text = normalizeText(written);
  const content = text.trimStart();
  if (content.startsWith(TREE_MARK)) {
    fail("invalid-pattern", "This is a macrocell file. Open it with `await readPattern(file)`.");
  }
  const life = /^ *#Life +1\.0([56]) */im.exec(text);
  if (life && !hasWholeRle(text.slice(0, life.index))) {
    const end = life.index + life[0].length;
    if (text[end]?.trim()) failOnJoinedLines(text, end);
    return life[1] === "5" ? readLife105(text) : readLife106(text);
  }
  if (/^ *#MCell\b/im.test(text) && !/^ *x *=/im.test(text)) return readMcell(text);
  if (/^x[spq]\d+_/.test(content)) return readApgcode(text);
  const commented = content[0] === "!" && !/^ *x *=/im.test(text);
  if (!commented) {
    if (findRleHeader(text) >= 0 && !ARRAY_NAMED_X.test(text)) return readRle(text);
    if (isBareRle(text)) return readRle(text);
    if (/^ *#P\b/m.test(text)) return readLife105(text);
  }
  if (content && !BEYOND_PLAINTEXT.test(text)) return readPlaintext(text);
  if (fitsSignLimit(text)) {
    const typed = (!commented && readSourceArray(text)) || readTypedPicture(text);
    if (typed) return typed;
  }
  // Text that only starts like plaintext goes to that reader, whose error gives the position of the
  // problem.
  if (commented || /^\.[.Oo*#]/.test(content)) return readPlaintext(text);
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
