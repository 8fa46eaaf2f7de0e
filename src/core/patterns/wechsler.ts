// The extended Wechsler format is the body of an apgcode. It has strips of five rows, with one
// character per column.
import { COPY_COST, type Task } from "../task.js";
import { byState } from "../live-cells.js";
import { boundsOf, type Cell, type LiveCell, type Rect } from "../rect.js";
import { mirrorCell, turnCell } from "../rules/orientation.js";
import type { Rule } from "../rules/rule.js";

/**
 * Encodes each state as a separate part. With several states the result is not a real apgcode, but
 * it still distinguishes objects.
 */
const encode = (cells: readonly LiveCell[]) =>
  byState(cells)
    .map(
      ([state, places]) => (state > 1 ? `_${state}_` : "") + encodeWithin(boundsOf(cells), places),
    )
    .join("");

function encodeWithin({ x: left, y: top, height }: Rect, cells: readonly Cell[]): string {
  const strips = Array.from({ length: Math.ceil(height / 5) }, (): number[] => []);
  for (const [x, y] of cells) {
    const strip = strips[Math.floor((y - top) / 5)]!;
    strip[x - left] = (strip[x - left] ?? 0) | (1 << ((y - top) % 5));
  }
  return strips
    .map((strip) =>
      Array.from(strip, (column = 0) => column.toString(32))
        .join("")
        .replace(/0{2,39}/g, gapOf),
    )
    .join("z");
}

const gapOf = ({ length }: string) =>
  length < 4 ? "wx"[length - 2]! : `y${(length - 4).toString(36)}`;

const CODE_COST = 500;

/**
 * Returns the shortest code among all phases and all orientations that the rule treats alike. ASCII
 * order breaks ties.
 */
export function* canonicalCode(
  phases: readonly (readonly LiveCell[])[],
  { neighborhood, asymmetric }: Rule,
): Task<string> {
  const hexagonal = neighborhood === "hexagonal";
  let best: string | undefined;
  for (let cells of phases) {
    for (let turn = 0; turn < (asymmetric ? 1 : hexagonal ? 6 : 4); turn++) {
      // A code has a character for each column of each strip, even for an empty column.
      const { width, height } = boundsOf(cells);
      yield { cost: CODE_COST + 4 * COPY_COST * cells.length + width * height };
      if (turn) cells = cells.map((cell) => turnCell(cell, hexagonal));
      for (const code of (asymmetric
        ? [cells]
        : [cells, cells.map((cell) => mirrorCell(cell, hexagonal))]
      ).map(encode)) {
        if (!best || code.length < best.length || (code.length === best.length && code < best))
          best = code;
      }
    }
  }
  return best!;
}
