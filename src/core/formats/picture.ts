// Reads rows of dots and marks, which plaintext and Life 1.05 both use.
import { failOnCharacter } from "./text.js";

const HINT = 'Give each row its own line, with "." for dead and "O" or "*" for alive.';

/** Visits the live cells of the row at `offset` in the text, and returns the row's width. */
export function readRow(row: string, text: string, offset: number, visit: (x: number) => void) {
  let x = 0;
  for (let at = 0; at < row.length; at++, x++) {
    const mark = row[at];
    if (mark === ".") continue;
    if (mark === "O" || mark === "*" || mark === "o" || mark === "#") visit(x);
    // Word processors turn three dots into an ellipsis.
    else if (mark === "…") x += 2;
    else failOnCharacter(text, offset + at, HINT);
  }
  return x;
}
