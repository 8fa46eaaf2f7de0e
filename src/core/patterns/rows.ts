import { MAX_SIDE } from "../checks.js";
import { fail, quote } from "../errors.js";
import { areaOf } from "../rect.js";
import { buildPattern, type PatternDetails } from "./build-pattern.js";
import type { Pattern } from "./pattern.js";
import type { Runs } from "./runs.js";

/**
 * Cells as an array of rows. `rows[y][x]` is 1 or `true` for a live cell, and 0 or `false` for a
 * dead one. Under a rule with more states, it may be the number of any state.
 *
 * @example const glider: Rows = [[0, 1, 0], [0, 0, 1], [1, 1, 1]];
 */
export type Rows = readonly ArrayLike<number | boolean>[];

export const COORDINATES_HINT = "For a list of [x, y] coordinates, use patternFromCells.";

/** Creates a Pattern from rows, which may differ in length. Its box covers the whole array. */
export function patternFromRows(rows: Rows, details?: PatternDetails, states = 2): Pattern {
  let width = 0;
  for (const [y, row] of rows.entries()) {
    if (typeof row !== "object" || !(row?.length >= 0)) {
      fail(
        "invalid-pattern",
        `Row ${y + 1} is ${describe(row)}, not an array of 0 and 1. ${COORDINATES_HINT}`,
      );
    }
    width = Math.max(width, row.length);
  }
  if (width * rows.length > MAX_SIDE ** 2) {
    fail(
      "too-large",
      `The rows are ${width} by ${rows.length} cells, but the limit is the area of 16,384 by 16,384. Use a smaller pattern.`,
    );
  }
  const runs: Runs = (visit) =>
    rows.forEach((row, y) => {
      for (let x = 0; x < row.length; x++) {
        const value = row[x];
        if (value === 1 || value === true) visit(x, y, 1);
        else if (Number.isInteger(value) && +value! > 1 && +value! < states)
          visit(x, y, 1, +value!);
        else if (value !== 0 && value !== false) failOnCell(rows, x, y, states);
      }
    });
  return buildPattern(runs, { ...details, box: areaOf({ width, height: rows.length }) });
}

function failOnCell(rows: Rows, x: number, y: number, states: number): never {
  const value = rows[y]![x];
  const pairs = Number.isInteger(value) && rows.every((row) => row.length === 2);
  fail(
    "invalid-pattern",
    `Row ${y + 1}, column ${x + 1} is ${describe(value)}. ${pairs ? COORDINATES_HINT : states > 2 ? `The rule has the states 0 to ${states - 1}.` : "A cell is 0, 1, false or true."}`,
  );
}

/** Describes a value by its type if its text would look like a valid cell, as `[1]` and `1n` do. */
const describe = (value: unknown) =>
  Object(value) === value || typeof value === "bigint" ? `of type ${typeof value}` : quote(value);
