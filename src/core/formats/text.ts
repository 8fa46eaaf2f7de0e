// What all readers share: cleaning pasted text, and errors that give a line and column.
import { MAX_TEXT_LENGTH } from "../checks.js";
import { fail, LifeError, quote, type LifeErrorCode } from "../errors.js";

export function checkTextLength(length: number): void {
  if (length > MAX_TEXT_LENGTH) fail("too-large", "The text is too large: the limit is 64 MB.");
}

/** Spaces in place of some text, so that what follows keeps its column. */
export const blank = (text: string) => " ".repeat(text.length);

/**
 * Text with only "\n" and " " for white space, and without what mail, chat and web pages put
 * round a pattern. Every visible character stays on its line and in its column.
 */
export const normalizeText = (text: string) =>
  text
    .replace(/[\xad\u200b\u200e\u200f\u202a-\u202e\u2060-\u2069\ufeff]/g, "")
    .replace(/\r\r?\n|[\r\x85\u2028\u2029]/g, "\n")
    .replace(/[^\S\n ]/g, " ")
    // Quoted mail, code fences and forum tags.
    .replace(/^ *>[> ]*|^ *(```|~~~)[a-z]* *$|\[\/?code\]/gm, blank)
    // Quotation marks round the whole.
    .replace(
      /^(\s*)(["'`“‘]{1,3})([^]*[^"'`”’])["'`”’]{1,3}\s*$/,
      (_, space: string, marks: string, inner: string) => space + blank(marks) + inner,
    )
    // Joiners are part of the spelling in Persian and in emoji, so notes keep them.
    .replace(/(^ *(?:#[NOCcD]?[ "]|!).*)|[\u200c\u200d]/gm, "$1");

export function failAt(
  text: string,
  offset: number,
  reason: string,
  code: LifeErrorCode = "invalid-pattern",
): never {
  const lines = text.slice(0, offset).split("\n");
  fail(code, `Line ${lines.length}, column ${lines.at(-1)!.length + 1}: ${reason}`);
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

/** Visits each line that is not empty, without its indentation and trailing spaces. */
export function forEachLine(text: string, visit: (line: string, offset: number) => void): void {
  for (const match of text.matchAll(/\S.*/g)) visit(match[0].trimEnd(), match.index);
}
