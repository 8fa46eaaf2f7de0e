// Computes the outline that a `Highlight` draws around cells.
import { listCells } from "../../core/checks.js";
import { forEachCell, middleOf, rightOf, union, type Cell, type Rect } from "../../core/rect.js";
import { alignTo, cornersOf, latticeOf, project, rectAround, type Point } from "../geometry.js";
import { round } from "../paths.js";
import { outlineOf } from "../interaction/outline.js";
import type { CellMapping } from "../interaction/positions.js";
import { checkRect } from "../interaction/views.js";

export const HIGHLIGHT_COLOR =
  "var(--life-highlight, color-mix(in oklab, currentColor 12%, #f2681c))";

export const MARK_ATTRIBUTES = {
  fillOpacity: 0.07,
  strokeWidth: 2,
  strokeLinejoin: "round",
  vectorEffect: "non-scaling-stroke",
} as const;

/** An area with more hexagons than this is outlined with straight lines. */
const MAX_HEXAGONS = 4096;
/** A smaller mark is enlarged to this many CSS pixels, so that it stays visible when zoomed out. */
const MIN_MARK_PX = 10;

/** The cells that a highlight marks. */
export interface Marked {
  readonly area?: Rect | null;
  readonly cells?: readonly Cell[];
}

export interface Mark {
  readonly path: string;
  /** The box next to which the label goes, in drawing units. */
  readonly labelBox: Rect;
}

export interface MarkedBoard extends Pick<CellMapping, "toPoint"> {
  readonly hexagonal: boolean;
  /** The length of a CSS pixel, in drawing units. */
  readonly pixel: number;
}

/** Returns the outline of some cells, or `undefined` if no cell is marked. */
export function createMark(
  { toPoint, hexagonal, pixel }: MarkedBoard,
  marked: Marked,
): Mark | undefined {
  const area = marked.area && checkRect("A Highlight's area", marked.area);
  const cells = listCells(marked.cells ?? []);
  const byCell = area && hexagonal && area.width * area.height <= MAX_HEXAGONS;
  if (byCell) forEachCell(alignTo(1, area), (x, y) => cells.push([x, y]));
  const middles = cells.map(toPoint);
  const corners =
    area && !byCell ? cornersOf(area).map((corner) => project(latticeOf(hexagonal), corner)) : [];

  const boxes = [
    ...middles.map((middle) => rectAround(middle, 1, 1)),
    ...corners.map((corner) => rectAround(corner, 0, 0)),
  ];
  if (!boxes.length) return;

  const box = boxes.reduce(union);
  const minSide = MIN_MARK_PX * pixel;
  if (Math.max(box.width, box.height) < minSide) {
    const enlarged = rectAround(middleOf(box), minSide, minSide);
    return { path: polygon(cornersOf(enlarged)), labelBox: enlarged };
  }
  return {
    path: outlineOf(middles, hexagonal) + (corners.length ? polygon(corners) : ""),
    labelBox: mainPieceOf(boxes, !corners.length),
  };
}

const polygon = (corners: Point[]) => `M${corners.flat().map(round).join(" ")}z`;

/**
 * Cells with more empty columns than this between them are separate pieces, as when a shape wraps
 * around an edge.
 */
const MAX_GAP = 4;

/** Returns the bounds of the piece that has the most cells. The label goes next to that piece. */
function mainPieceOf(boxes: Rect[], canSplit: boolean): Rect {
  const pieces: Rect[][] = [];
  for (const box of [...boxes].sort((a, b) => a.x - b.x)) {
    const last = pieces.at(-1);
    if (last && !(canSplit && box.x - rightOf(last.at(-1)!) > MAX_GAP)) last.push(box);
    else pieces.push([box]);
  }
  return pieces
    .reduce((largest, piece) => (piece.length > largest.length ? piece : largest))
    .reduce(union);
}
