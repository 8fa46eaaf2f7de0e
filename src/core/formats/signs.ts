// Reads rows that use any two signs, or characters, for dead and live cells.
import { fail, quote } from "../errors.js";
import type { PatternDetails } from "../patterns/build-pattern.js";
import type { Pattern } from "../patterns/pattern.js";
import { COORDINATES_HINT, patternFromRows } from "../patterns/rows.js";

/**
 * Groups of signs, from the emptiest to the fullest. Of two signs, the fuller one is alive. Two
 * signs from one group are ambiguous.
 */
const SIGNS = [
  " .-_0·",
  "□▢☐◻◽▫⬜○◯◦⚪░",
  "⬛⚫",
  "1Oo*#Xx@+■█▓◼◾▪●•⬤🟥🟧🟨🟩🟦🟪🟫🔴🟠🟡🟢🔵🟣",
].map((signs) => new Set(signs));
/** If the rows use only one sign, that sign is alive when it has at least this fullness. */
export const FULL = 2;

/** Returns the index of a sign's group in `SIGNS`, or -1 for an unknown sign. */
export const fullness = (sign: string) => SIGNS.findIndex((signs) => signs.has(sign));

/**
 * Matches a number as programs print it: 0 or 1 with a zero fraction, or any number in scientific
 * notation.
 */
export const DECIMAL = String.raw`(?:(?:-0|[01])\.0+|-?\d(?:\.\d{0,30})?e[-+]\d{1,3})`;
const WHOLE_DECIMAL = RegExp(`^(?:${DECIMAL}|[01]\\.)$`, "i");

/** Returns the sign of a cell. Programs also write 1 as `true`, `1.0` or `1.000e+00`. */
export function signOf(cell: string): string {
  if (cell.length < 2) return cell;
  if (/^(true|false)$/i.test(cell)) return cell.length === 4 ? "1" : "0";
  const value = WHOLE_DECIMAL.test(cell) ? +cell : NaN;
  return value === 0 ? "0" : value === 1 ? "1" : cell;
}

// Rows of signs take far more memory to read than a pattern file, so their limits are lower.
const MAX_SIGNS_LENGTH = 4 * 2 ** 20;

/**
 * Whether text is short enough to be read as rows. A number counts as one character, because NumPy
 * writes 24 for each.
 */
export function fitsSignLimit(text: string): boolean {
  if (text.length <= MAX_SIGNS_LENGTH) return true;
  let saved = 0;
  for (const { 0: number, index } of text.matchAll(RegExp(`${DECIMAL}(?![\\de])`, "gi"))) {
    if (index - saved > MAX_SIGNS_LENGTH) return false;
    saved += number.length - 1;
  }
  return text.length - saved <= MAX_SIGNS_LENGTH;
}

export function checkRowCount(count: number): void {
  if (count > 100_000)
    fail("too-large", "The picture or array is too large: the limit is 100,000 rows. Use RLE.");
}

/** Decides which of the two signs is alive, and returns the rows as a Pattern. */
export function patternOfSigns(
  rows: string[][],
  failAtCell: (x: number, y: number, reason: string) => never,
  details?: PatternDetails,
): Pattern {
  const pair: string[] = [];
  rows.forEach((row, y) =>
    row.forEach((sign, x) => {
      if (pair.includes(sign)) return;
      if (fullness(sign) < 0 || pair.push(sign) > 2) {
        const remedy = /^\d+$/.test(sign) ? ` ${COORDINATES_HINT}` : "";
        failAtCell(
          x,
          y,
          `${quote(sign)} does not belong here. Write the rows with two characters, such as "." and "O" or 0 and 1.${remedy}`,
        );
      }
      if (pair.length > 1 && fullness(sign) === fullness(pair[0]!)) {
        failAtCell(
          x,
          y,
          `Either of ${pair.map(quote).join(" and ")} could be alive. Use "." and "O".`,
        );
      }
    }),
  );
  pair.sort((a, b) => fullness(b) - fullness(a));
  const alive = pair.length > 1 || fullness(pair[0]!) >= FULL ? pair[0] : undefined;
  return patternFromRows(
    rows.map((row) => row.map((sign) => sign === alive)),
    details,
  );
}
