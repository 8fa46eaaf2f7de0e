// Rows in whichever two signs people chose for dead and alive.
import { fail, quote } from "../errors.js";
import type { PatternDetails } from "../patterns/build-pattern.js";
import type { Pattern } from "../patterns/pattern.js";
import { COORDINATES_HINT, patternFromRows } from "../patterns/rows.js";

/** From the emptiest to the fullest. Of two signs the fuller is alive, and equals are ambiguous. */
const SIGNS = [
  " .-_0·",
  "□▢☐◻◽▫⬜○◯◦⚪░",
  "⬛⚫",
  "1Oo*#Xx@+■█▓◼◾▪●•⬤🟥🟧🟨🟩🟦🟪🟫🔴🟠🟡🟢🔵🟣",
].map((signs) => new Set(signs));
/** A sign that stands alone is alive from this fullness on. */
export const FULL = 2;

/** How full a sign is, or -1 if it is no sign. */
export const fullness = (sign: string) => SIGNS.findIndex((signs) => signs.has(sign));

/** A number as programs write it: 0 or 1 with a fraction of zero, or any in scientific notation. */
export const DECIMAL = String.raw`(?:(?:-0|[01])\.0+|-?\d(?:\.\d{0,30})?e[-+]\d{1,3})`;
const WHOLE_DECIMAL = RegExp(`^(?:${DECIMAL}|[01]\\.)$`, "i");

/** A cell as its sign: programs also write 1 as `true`, `1.0` or `1.000e+00`. */
export function signOf(cell: string): string {
  if (cell.length < 2) return cell;
  if (/^(true|false)$/i.test(cell)) return cell.length === 4 ? "1" : "0";
  const value = WHOLE_DECIMAL.test(cell) ? +cell : NaN;
  return value === 0 ? "0" : value === 1 ? "1" : cell;
}

// These rows take far more memory than a pattern file's, so they have lower limits.
const MAX_SIGNS_LENGTH = 4 * 2 ** 20;

/** Whether text is short enough to be read as rows. A number counts as one sign: NumPy writes 24. */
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
  if (count > 100_000) fail("too-large", "Such a picture or array can have 100,000 rows.");
}

/** Finds which of two signs is alive, and makes a Pattern of the rows. */
export function patternOfSigns(
  rows: string[][],
  refuse: (x: number, y: number, reason: string) => never,
  details?: PatternDetails,
): Pattern {
  const pair: string[] = [];
  rows.forEach((row, y) =>
    row.forEach((sign, x) => {
      if (pair.includes(sign)) return;
      if (fullness(sign) < 0 || pair.push(sign) > 2) {
        const remedy = /^\d+$/.test(sign) ? ` ${COORDINATES_HINT}` : "";
        refuse(
          x,
          y,
          `${quote(sign)} does not belong here. Write the rows in two signs, such as "." and "O" or 0 and 1.${remedy}`,
        );
      }
      if (pair.length > 1 && fullness(sign) === fullness(pair[0]!)) {
        refuse(x, y, `Either of ${pair.map(quote).join(" and ")} could be alive. Use "." and "O".`);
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
