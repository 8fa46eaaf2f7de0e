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
const FULL = 2;

/** How full a sign is, or -1 if it is no sign. */
export const fullness = (sign: string) => SIGNS.findIndex((signs) => signs.has(sign));

/** A cell as its sign: programs also write 1 as `true` or `1.0`. */
export function signOf(cell: string): string {
  if (cell.length < 2) return cell;
  return /^(true|1\.0*(e\+00)?)$/i.test(cell)
    ? "1"
    : /^(false|0\.0*(e\+00)?)$/i.test(cell)
      ? "0"
      : cell;
}

// These rows take far more memory than a pattern file's, so they have lower limits.
export const MAX_SIGNS_LENGTH = 4 * 2 ** 20;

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
        const remedy = /\d/.test(sign) ? ` ${COORDINATES_HINT}` : "";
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
