import { checkCell, listCells } from "../checks.js";
import { placeOf } from "../live-cells.js";
import { bottomOf, encloses, rightOf, type Cell, type Rect } from "../rect.js";
import { encodeRuns } from "./encode-runs.js";
import type { Pattern } from "./pattern.js";
import { measureRuns, moveRuns, runsOfCells, type Runs } from "./runs.js";
import { sortRuns } from "./sort-runs.js";

type Stated = Omit<Pattern, "width" | "height" | "population" | "position" | "encoded">;
type Draft<T> = { -readonly [Key in keyof T]?: T[Key] };

export interface PatternDetails extends Draft<Stated> {
  /** The box that the source states. It is used only if it contains all the cells. */
  box?: Rect;
  /** The position of the runs' 0,0, if the source states a position. */
  origin?: Cell;
}

/** Builds a Pattern from runs, which may come in any order and may overlap. */
export function buildPattern(
  runs: Runs,
  { box, origin, ...details }: PatternDetails = {},
): Pattern {
  const measured = measureRuns(runs);
  const { bounds, ordered } = measured;
  const { x, y, width, height } =
    box && (!bounds || encloses(box, bounds))
      ? box
      : (bounds ?? { x: 0, y: 0, width: 0, height: 0 });
  if (origin) checkCell(origin[0] + x, origin[1] + y);
  if (origin && bounds)
    checkCell(origin[0] + (rightOf(bounds) - 1), origin[1] + (bottomOf(bounds) - 1));
  return {
    comments: [],
    ...details,
    ...(origin && { position: { x: origin[0] + x, y: origin[1] + y } }),
    width,
    height,
    ...encodeRuns(moveRuns(ordered ? runs : sortRuns(runs, measured), -x, -y)),
  };
}

/**
 * Creates a {@link Pattern} from the `[x, y]` coordinates of its live cells. Only their arrangement
 * is kept, and not their absolute position.
 *
 * @param details An optional name, author, comments and rule for the pattern.
 * @example patternFromCells([[0, 0], [1, 0], [2, 0]], { name: "Blinker" })
 */
export function patternFromCells(
  cells: Iterable<Cell>,
  details: Partial<Pick<Pattern, "name" | "author" | "comments" | "rule">> = {},
): Pattern {
  return buildPattern(runsOfCells(listCells(cells).map(placeOf)), details);
}
