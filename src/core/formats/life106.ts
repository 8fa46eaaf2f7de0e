import { buildPattern } from "../patterns/build-pattern.js";
import type { Pattern } from "../patterns/pattern.js";
import type { Runs } from "../patterns/runs.js";
import type { Cell } from "../rect.js";
import { HASH_LINES, readMetadata } from "./metadata.js";
import { failAt, failOnJoinedLines, forEachLine } from "./text.js";

export function readPoint(written: string, text: string, offset: number): Cell {
  const [, x, y] =
    /^ *([-+]?\d+) +([-+]?\d+)$/.exec(written) ??
    failAt(text, offset, 'This line should end after two whole numbers, such as "3 -1".');
  return [+x!, +y!];
}

/**
 * Matches a cell that lost its line break after a rule. Rules ignore spaces, so it would be read as
 * neighbor counts.
 */
const CELL_AFTER_RULE = /^ *#R +\S+ +[-+]?\d+ +[-+]?\d+ *$/im;

export function readLife106(text: string): Pattern {
  const joined = text.search(CELL_AFTER_RULE);
  if (joined >= 0) failOnJoinedLines(text, joined);
  const runs: Runs = (visit) =>
    forEachLine(text, (line, offset) => {
      if (line[0] !== "#") visit(...readPoint(line, text, offset), 1);
    });
  return buildPattern(runs, { ...readMetadata(text, HASH_LINES), origin: [0, 0] });
}
