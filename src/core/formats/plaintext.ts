import { buildPattern } from "../patterns/build-pattern.js";
import type { Pattern } from "../patterns/pattern.js";
import type { Runs } from "../patterns/runs.js";
import { JOINED_RULE, PLAINTEXT_LINES, readMetadata } from "./metadata.js";
import { readRow } from "./picture.js";
import { failAt, failOnJoinedLines, forEachLine } from "./text.js";
import { RowWidths, withWarning } from "./warnings.js";

/** Matches the last comment if the first row of cells has been joined to its end. */
const ROW_IN_COMMENT = /^ *!(.* )?(?=\.*O)[.O]{2,} *\n *[.O]/m;

const ENDS_IN_DEAD_CELL =
  'Only the last row ends in ".", so the text may be cut off. Check that all of it was copied.';

export function readPlaintext(text: string): Pattern {
  const box = { x: 0, y: 0, width: 0, height: 0 };
  let widths!: RowWidths;
  const runs: Runs = (visit) => {
    let y = 0;
    widths = new RowWidths();
    const visitCell = (x: number) => visit(x, y - 1, 1);
    const visitLine = (row: string, offset: number) => {
      if (row[0] === "!" || (!row && !y)) return;
      y++;
      if (!row) return;
      const width = readRow(row, text, offset, visitCell);
      widths.add(width, row.endsWith("."));
      box.width = Math.max(box.width, width);
      box.height = y;
    };
    forEachLine(text, visitLine, true);
  };
  const pattern = buildPattern(runs, { ...readMetadata(text, PLAINTEXT_LINES, JOINED_RULE), box });
  if (!box.height)
    failAt(text, text.length, "No rows of cells follow the comments. Copy the whole text.");
  const joined = text.search(ROW_IN_COMMENT);
  if (joined >= 0) failOnJoinedLines(text, joined);
  if (box.height > 1) checkSpacing(text);
  // Where rows end with their last live cell, a final "." is the start of more.
  const isCutOff =
    /^ *[.O]*\.$(?!\n)/m.test(text) && !/^ *[.O]*O\.+ *\n/m.test(text) && box.height > 2;
  return withWarning(
    pattern,
    widths.warning ?? (isCutOff && widths.areRagged && ENDS_IN_DEAD_CELL),
  );
}

/** Throws if it is unclear whether a picture's white space stands for dead cells. */
function checkSpacing(text: string): void {
  if (!/\S *\n *\S/.test(text)) {
    failAt(
      text,
      text.trimEnd().lastIndexOf("\n"),
      'Every other line is empty. Remove those lines, or put a "." on each empty row.',
    );
  }
  if (/^ *[Oo*#]*[.…]/m.test(text)) return;
  let indent: number | undefined;
  for (const { 0: spaces, index } of text.matchAll(/^ *(?=[Oo*#])/gm)) {
    if (spaces.length !== (indent ??= spaces.length))
      failAt(text, index, 'The rows are indented unevenly. Write "." for each dead cell.');
  }
}
