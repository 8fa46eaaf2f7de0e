// Reads a picture as people type it and spreadsheets save it: any two signs, with optional
// separators and a title.
import type { Pattern } from "../patterns/pattern.js";
import { HASH_LINES, JOINED_RULE, readMetadata } from "./metadata.js";
import { checkRowCount, DECIMAL, FULL, fullness, patternOfSigns, signOf } from "./signs.js";
import { failAt, failOnJoinedLines, forEachLine } from "./text.js";
import { RowWidths, withWarning } from "./warnings.js";

/** Matches one cell: anything but a separator, a quotation mark or the emoji variation selector. */
const CELL = RegExp(String.raw`true|false|${DECIMAL}(?![^\s,;|"'])|(?!\ufe0f)[^\s,;|"']`, "giu");
const TITLE_LINES = /^ *!?(?:(Name|Author|Rule):)?(.*)/gim;

interface Line {
  readonly text: string;
  readonly offset: number;
  readonly signs: string[];
}

/**
 * Reads rows of signs below an optional title. Returns `undefined` if the text has no such rows.
 */
export function readTypedPicture(written: string): Pattern | undefined {
  // Control characters indicate a binary file, which could otherwise pass for a title and rows.
  if (/(?!\n)\p{Cc}/u.test(written)) return;
  const text = written.replaceAll("…", "...");
  const lines: Line[] = [];
  let title: Line | undefined;
  const collect = (line: string, offset: number) => {
    const each = { text: line, offset, signs: (line.match(CELL) ?? []).map(signOf) };
    if (!lines.length && isTitle(each)) title = each;
    else if (lines.length || each.signs.length) lines.push(each);
    checkRowCount(lines.length);
  };
  forEachLine(text, collect, true);
  while (lines.length && isFooter(lines.at(-1)!)) lines.pop();
  if (!lines.length || (lines.length === 1 && !isLoneRow(lines[0]!))) return;

  const heading = text.slice(0, lines[0]!.offset);
  const details = /^ *#/m.test(heading)
    ? readMetadata(heading, HASH_LINES)
    : readMetadata(heading, TITLE_LINES, JOINED_RULE);
  if (statesSize(lines))
    lines.splice(
      0,
      lines.findIndex((line, y) => y && line.signs.length),
    );
  const refuse = (x: number, y: number, reason: string) => {
    const cells = lines[y]!.text.matchAll(CELL);
    while (x--) cells.next();
    return failAt(text, lines[y]!.offset + cells.next().value!.index, reason);
  };
  const rows = lines.map((line) => line.signs);
  const pattern = patternOfSigns(rows, refuse, details);
  checkLayout(text, lines);
  if (title && endsInRow(title, rows)) failOnJoinedLines(text, title.offset);
  const widths = new RowWidths();
  for (const row of rows) widths.add(row.length, fullness(row.at(-1) ?? "") < FULL);
  return withWarning(pattern, widths.warning);
}

/** Whether a line is empty, or is a comment such as NumPy writes below the rows. */
const isFooter = (line: Line) =>
  !line.signs.length || (line.text.startsWith("# ") && isTitle(line));

/**
 * Whether a line is a comment or words. A row with a mistyped sign or a value such as "NaN" must
 * not count as a title.
 */
function isTitle({ text, signs }: Line): boolean {
  if (text[0] === "!") return true;
  const fields = text.split(/[\s,;|"']+/).filter(Boolean);
  const digits = fields.filter((field) => /^[01]$/.test(signOf(field))).length;
  if (text[0] === "." || digits * 2 > fields.length) return false;
  const unknownSigns = [...new Set(signs)].filter((sign) => fullness(sign) < 0);
  return (
    unknownSigns.some((sign) => /^\p{L}/u.test(sign)) &&
    (unknownSigns.length > 1 || /^(# *)?\p{Lu}\p{Ll}+:?$/u.test(text))
  );
}

/** A single line is a picture only if it cannot be a word or a number. */
const isLoneRow = ({ text, signs }: Line) =>
  signs.length > 1 &&
  !/^[\da-z]+$/.test(text) &&
  signs.every((sign) => fullness(sign) >= 0) &&
  signs.some((sign) => fullness(sign) > 0);

/**
 * Whether the first line states the size of the picture: its height and width in either order, or
 * the side of a square.
 */
function statesSize([first, ...rest]: Line[]): boolean {
  const [, a, b = a] = /^([1-9]\d*)(?:[ ,;x×]+(\d+))?[,;]*$/.exec(first!.text) ?? [];
  const rows = rest.filter((line) => line.signs.length);
  const [width, height] = [
    rows.reduce((max, row) => Math.max(max, row.signs.length), 0),
    rows.length,
  ];
  return width * height > 1 && [`${width} ${height}`, `${height} ${width}`].includes(`${a} ${b}`);
}

/** Whether the title's last signs look like a row that has lost its line break. */
function endsInRow({ text, signs }: Line, rows: string[][]): boolean {
  const used = new Set(rows.flat());
  let count = 0;
  while (used.has(signs[signs.length - 1 - count]!)) count++;
  return count > 1 && (count >= rows[0]!.length || /\.[^\s.]$/.test(text));
}

/** Throws if it is unclear whether a gap, an indentation or an empty line stands for dead cells. */
function checkLayout(text: string, lines: Line[]): void {
  const refuse = (offset: number, what: string) =>
    failAt(
      text,
      offset,
      `${what} may or may not stand for dead cells. Write a character, such as "." or 0, for every cell.`,
    );
  const first = lines[0]!.signs;
  const oneSign = lines.every(({ signs }) => signs.every((sign) => sign === first[0]));
  const ragged = lines.some(({ signs }) => signs.length !== first.length);
  // The text before each row's first cell must not vary, and neither may the text between cells.
  const [leads, gaps] = [new Set<string>(), new Set<string>()];
  for (const { text: line, offset, signs } of lines) {
    if (!signs.length) refuse(offset, "An empty row");
    let end = 0;
    for (const { 0: cell, index } of line.matchAll(CELL)) {
      const between = line.slice(end, index);
      // Spaces next to a separator are only padding.
      const gap = between.replace(/[^,;|]/g, "") || between.replace(/\S/g, "");
      const drawnWithSpaces = gap[0] === " " && oneSign && !/[01]/.test(first[0]!);
      if ((end ? gaps : leads).add(gap).size > 1 || drawnWithSpaces)
        refuse(offset + end, "This gap");
      end = index + cell.length;
    }
  }
  if (!oneSign && !(ragged && [...gaps][0]?.[0] === " ")) return;
  const indentOf = ({ offset }: Line) => offset - text.lastIndexOf("\n", offset);
  const indent = indentOf(lines[0]!);
  const uneven = lines.find((line) => indentOf(line) !== indent);
  if (uneven) refuse(uneven.offset, "Uneven indentation");
}
