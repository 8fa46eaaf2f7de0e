import { fail } from "../errors.js";
import { TREE_MARK, type Pattern } from "../patterns/pattern.js";
import { readApgcode, startsWithApgcode } from "./apgcode.js";
import { readLife105 } from "./life105.js";
import { readLife106 } from "./life106.js";
import { readMcell } from "./mcell.js";
import { readPlaintext } from "./plaintext.js";
import { findRleHeader, hasWholeRle, isBareRle, readRle } from "./rle.js";
import { failOnJoinedLines } from "./text.js";

/** A format of pattern text. Its functions get text from `normalizeText`. */
interface Format {
  /** Whether the text names this format, as "#Life 1.06" does. */
  readonly hasSignature?: (text: string) => boolean;
  /** Whether text with no signature is in this format. It must be true for at most one format. */
  readonly hasSyntax?: (text: string) => boolean;
  readonly read: (text: string) => Pattern;
}

const RLE_HEADER_LINE = /^ *x *=/im;
/** Matches source code such as `x = [`, which starts like an RLE header. */
const ARRAY_NAMED_X = /^ *x *= *(new +)?[\w.]*[[{(]/im;
/** Matches a row that contains a space, or a character that plaintext does not use. */
const BEYOND_PLAINTEXT = /^ *(?![ !])[.…Oo*#]*([^.…Oo*#\s]| +\S)/m;

/** Whether the text starts with a comment of the plaintext format, which may mention any other. */
export const startsWithComment = (text: string) =>
  text.trimStart()[0] === "!" && !RLE_HEADER_LINE.test(text);

const isRle = (text: string) =>
  !startsWithComment(text) &&
  ((findRleHeader(text) >= 0 && !ARRAY_NAMED_X.test(text)) || isBareRle(text));

/** Returns the last digit of a "#Life 1.0x" line, unless that line is a comment after RLE. */
function findLifeVersion(text: string): string | undefined {
  const line = /^ *#Life +1\.0([56]) */im.exec(text);
  if (!line || hasWholeRle(text.slice(0, line.index))) return;
  const end = line.index + line[0].length;
  if (text[end]?.trim()) failOnJoinedLines(text, end);
  return line[1];
}

/** The formats that the library reads, in any order. */
export const FORMATS: readonly Format[] = [
  { hasSyntax: isRle, read: readRle },
  {
    hasSyntax: (text) => /\S/.test(text) && !BEYOND_PLAINTEXT.test(text) && !isRle(text),
    read: readPlaintext,
  },
  {
    hasSignature: (text) => findLifeVersion(text) === "5",
    hasSyntax: (text) => /^ *#P\b/m.test(text) && !startsWithComment(text) && !isRle(text),
    read: readLife105,
  },
  { hasSignature: (text) => findLifeVersion(text) === "6", read: readLife106 },
  {
    hasSignature: (text) => /^ *#MCell\b/im.test(text) && !RLE_HEADER_LINE.test(text),
    read: readMcell,
  },
  { hasSignature: startsWithApgcode, read: readApgcode },
  {
    hasSignature: (text) => text.trimStart().startsWith(TREE_MARK),
    read: () =>
      fail("invalid-pattern", "This is a macrocell file. Open it with `await readPattern(file)`."),
  },
];
