// Rows of dots and marks, as in plaintext and Life 1.05.
import { failOnCharacter } from "./text.js";

const REMEDY = 'Give each row its own line, with "." for dead and "O" or "*" for alive.';

/** Visits the live cells of the row at `offset` in the text, and returns the row's width. */
export function readRow(row: string, text: string, offset: number, visit: (x: number) => void) {
  const stray = row.search(/[^.…Oo*#]/);
  if (stray >= 0) failOnCharacter(text, offset + stray, REMEDY);
  let x = 0;
  for (const mark of row) {
    // Word processors turn three dots into an ellipsis.
    if (mark === "…") x += 2;
    else if (mark !== ".") visit(x);
    x++;
  }
  return x;
}
