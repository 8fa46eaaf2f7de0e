// What all readers share: cleaning pasted text, and errors that give a line and column.
import { MAX_TEXT_LENGTH } from "../checks.js";
import { fail, LifeError, quote, type LifeErrorCode } from "../errors.js";
import { TextBuilder } from "./text-builder.js";

export function checkTextLength(length: number): void {
  if (length > MAX_TEXT_LENGTH) fail("too-large", "The text is too large: the limit is 64 MB.");
}

/** More than 64 MB of Life 1.06 can have, since its lines all differ. */
const MAX_LINES = 8_000_000;

export function checkLineCount(count: number): void {
  if (count > MAX_LINES) {
    fail("too-large", "Text can have 8 million lines, and as many tabs or invisible signs.");
  }
}

export function countLines(text: string): number {
  let count = 1;
  for (let at = 0; (at = text.indexOf("\n", at) + 1);) checkLineCount(count++);
  return count;
}

/** Spaces in place of some text, so that what follows keeps its column. */
export const blank = (text: string) => " ".repeat(text.length);

/** As `String.replace`, which holds all its matches in memory at once. `found` has the flag g. */
export function replaceEach(text: string, found: RegExp, replace: (match: string) => string) {
  const result = new TextBuilder();
  let [end, count] = [0, 0];
  for (const match of text.matchAll(found)) {
    checkLineCount(++count);
    result.add(text.slice(end, match.index) + replace(match[0]));
    end = match.index + match[0].length;
  }
  result.add(text.slice(end));
  return result.finish();
}

/**
 * Text with only "\n" and " " for white space, and without what mail, chat and web pages put
 * round a pattern. Every visible character stays on its line and in its column.
 */
export function normalizeText(text: string): string {
  text = replaceEach(text, /[\xad\u200b\u200e\u200f\u202a-\u202e\u2060-\u2069\ufeff]+/g, () => "");
  text = replaceEach(text, /\r\r?\n|[\r\x85\u2028\u2029]/g, () => "\n");
  countLines(text);
  // Other spaces, quoted mail, code fences and forum tags.
  text = replaceEach(text, /[^\S\n ]+/g, blank);
  text = replaceEach(text, /^ *>[> ]*|^ *(```|~~~)[a-z]* *$|\[\/?code\]/gm, blank);
  // Quotation marks round the whole.
  text = text.replace(
    /^(\s*)(["'`“‘]{1,3})([^]*[^"'`”’])["'`”’]{1,3}\s*$/,
    (_, space: string, marks: string, inner: string) => space + blank(marks) + inner,
  );
  if (!/[\u200c\u200d]/.test(text)) return text;
  // Joiners are part of the spelling in Persian and in emoji, so notes keep them.
  return replaceEach(text, /^ *(#[NOCcD]?[ "]|!.).*|[\u200c\u200d]/gm, (match) =>
    match.length > 1 ? match : "",
  );
}

export function failAt(
  text: string,
  offset: number,
  reason: string,
  code: LifeErrorCode = "invalid-pattern",
): never {
  const before = text.slice(0, offset);
  const column = before.length - before.lastIndexOf("\n");
  fail(code, `Line ${countLines(before)}, column ${column}: ${reason}`);
}

export const failOnCharacter = (text: string, offset: number, remedy: string) =>
  failAt(text, offset, `${quote(text[offset])} does not belong here. ${remedy}`);

export const failOnJoinedLines = (text: string, offset: number) =>
  failAt(text, offset, "Two lines have run together. Put the line break back.");

/** Runs a check that knows nothing of files, and adds the line and column to its error. */
export function checkAt<T>(text: string, offset: number, check: () => T): T {
  try {
    return check();
  } catch (error) {
    if (error instanceof LifeError) failAt(text, offset, error.message, error.code);
    throw error;
  }
}

/** Visits each line, without its indentation and trailing spaces. Empty lines count if asked for. */
export function forEachLine(
  text: string,
  visit: (line: string, offset: number) => void,
  withEmpty = false,
): void {
  for (let start = 0, end; start < text.length; start = end + 1) {
    end = text.indexOf("\n", start);
    if (end < 0) end = text.length;
    const line = text.slice(start, end).trimStart();
    if (line || withEmpty) visit(line.trimEnd(), end - line.length);
  }
}
