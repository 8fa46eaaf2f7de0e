import { checkCell, listCells } from "../checks.js";
import { bottomOf, encloses, rightOf, type Cell, type Rect } from "../rect.js";
import type { Board } from "../rules/board.js";
import { encodeRuns } from "./encoding.js";
import { moveRuns, runsOfCells, sortRuns, measureRuns, type Runs } from "./runs.js";

/** An arrangement of cells. It is plain data, so a server component can pass one as a prop. */
export interface Pattern {
  readonly name?: string;
  readonly author?: string;
  readonly comments: readonly string[];
  /** The rule that it was made for, with its bounded-grid suffix if it has one. */
  readonly rule?: string;
  /** The width of its box: the size that its file states if that holds the cells, else theirs. */
  readonly width: number;
  /** The height of its box. */
  readonly height: number;
  readonly population: number;
  /** The top left of its box, if stated. As in Golly, 0,0 is the middle of a bounded grid. */
  readonly position?: { readonly x: number; readonly y: number };
  /** Whether `position` counts from the top left of any board instead, as for a composition. */
  readonly anchored?: boolean;
  /** The generation at which it was saved, if stated. */
  readonly generation?: number;
  /** The board that it asks for, beyond what the rule's suffix says. */
  readonly board?: Partial<Pick<Board, "edges" | "width" | "height" | "margin">>;
  /** How a board shows it unless given a `view` or `camera`: with `view="tight"`, or with the `"fit"` camera. */
  readonly view?: "tight" | "fit";
  /** The cells, in a private encoding that may change. To save them, use `formatPattern`. */
  readonly encoded: string;
}

export const EMPTY_PATTERN: Pattern = {
  comments: [],
  width: 0,
  height: 0,
  population: 0,
  encoded: "",
};

export const isPattern = (value: unknown): value is Pattern =>
  typeof (value as Pattern | undefined)?.encoded === "string";

/** Names forgive all but letters and digits, so a titled picture or a named array could pass for one. */
export const mayHoldRows = (text: string) => /[\n\r\u2028[{]/.test(text.trim());

/** Marks an `encoded` that holds a quadtree, which only the HashLife module can read. */
export const TREE_MARK = "[M2]";

export const isTree = (pattern: Pattern) => pattern.encoded.startsWith(TREE_MARK);

type Stated = Omit<Pattern, "width" | "height" | "population" | "position" | "encoded">;
type Draft<T> = { -readonly [Key in keyof T]?: T[Key] };

export interface PatternDetails extends Draft<Stated> {
  /** The box that the source states. It counts only if it holds the cells. */
  box?: Rect;
  /** Where the runs' 0,0 lies, if the source states a position. */
  origin?: Cell;
}

/** Makes a Pattern of runs that may come in any order, and overlap. */
export function buildPattern(
  runs: Runs,
  { box, origin, ...details }: PatternDetails = {},
): Pattern {
  const { bounds, count, ordered } = measureRuns(runs);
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
    ...encodeRuns(moveRuns(ordered ? runs : sortRuns(runs, count, bounds!), -x, -y)),
  };
}

/**
 * Makes a Pattern from the coordinates of its live cells. Only their arrangement counts.
 *
 * @example patternFromCells([[0, 0], [1, 0], [2, 0]], { name: "Blinker" })
 */
export function patternFromCells(
  cells: Iterable<Cell>,
  details: Partial<Pick<Pattern, "name" | "author" | "comments" | "rule">> = {},
): Pattern {
  return buildPattern(runsOfCells(listCells(cells)), details);
}
