// Helpers for all readers: they clean up pasted text, and throw errors with a line and column.
import { MAX_TEXT_LENGTH } from "../checks.js";
import { fail, LifeError, quote, type LifeErrorCode } from "../errors.js";
import { TextBuilder } from "./text-builder.js";

export function checkTextLength(length: number): void {
  if (length > MAX_TEXT_LENGTH)
    fail("too-large", "The text is too large: the limit is 64 MB. Use a smaller pattern.");
}

/** A Life 1.06 file of 64 MB has fewer lines than this, because its lines all differ. */
const MAX_LINES = 8_000_000;

export function checkLineCount(count: number): void {
  if (count > MAX_LINES) {
    fail(
      "too-large",
      "The text is too large: the limit is 8 million lines, tabs or invisible characters.",
    );
  }
}

export function countLines(text: string): number {
  let count = 1;
  for (let at = 0; (at = text.indexOf("\n", at) + 1);) checkLineCount(count++);
  return count;
}

/** Replaces text with spaces, so that the text after it keeps its column. */
export const blank = (text: string) => " ".repeat(text.length);

/**
 * Works like `String.replace`, but does not hold all matches in memory at once. `found` must have
 * the g flag.
 */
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
 * Converts all white space to "\n" and " ", and removes what email, chat and web pages put around a
 * pattern. Every visible character keeps its line and column.
 */
export function normalizeText(text: string): string {
  text = replaceEach(text, /[\xad\u200b\u200e\u200f\u202a-\u202e\u2060-\u2069\ufeff]+/g, () => "");
  text = replaceEach(text, /\r\r?\n|[\r\x85\u2028\u2029]/g, () => "\n");
  countLines(text);
  // Blank out unusual spaces, email quoting, code fences and forum tags.
  text = replaceEach(text, /[^\S\n ]+/g, blank);
  text = replaceEach(text, /^ *>[> ]*|^ *(```|~~~)[a-z]* *$|\[\/?code\]/gm, blank);
  // Blank out quotation marks around the whole text.
  text = text.replace(
    /^(\s*)(["'`“‘]{1,3})([^]*[^"'`”’])["'`”’]{1,3}\s*$/,
    (_, space: string, marks: string, inner: string) => space + blank(marks) + inner,
  );
  if (!/[\u200c\u200d]/.test(text)) return text;
  // Zero-width joiners are part of the spelling in Persian and in emoji, so notes keep them.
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
  failAt(text, offset, "Two lines have run together. Add a line break between them.");

/** Calls `check`, and adds the line and column of `offset` to the message of a `LifeError`. */
export function checkAt<T>(text: string, offset: number, check: () => T): T {
  try {
    return check();
  } catch (error) {
    if (error instanceof LifeError) failAt(text, offset, error.message, error.code);
    throw error;
  }
}

/** Visits each line, trimmed at both ends. Empty lines are skipped unless `withEmpty` is true. */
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
