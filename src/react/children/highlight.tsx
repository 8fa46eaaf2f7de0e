"use client";
import type { SVGAttributes } from "react";
import { attempt } from "../../core/attempt.js";
import { listCells } from "../../core/checks.js";
import { forEachCell, middleOf, rightOf, union, type Cell, type Rect } from "../../core/rect.js";
import { alignTo, cornersOf, latticeOf, project, rectAround } from "../../view/geometry.js";
import type { Point } from "../../view/geometry.js";
import { outlineOf } from "../../view/interaction/outline.js";
import { checkRect } from "../../view/interaction/views.js";
import { round } from "../../view/paths.js";
import { useBoard, type BoardContext } from "../interaction/use-board.js";
import { Label } from "./label.js";

/** The props of {@link Highlight}. */
export interface HighlightProps extends Omit<SVGAttributes<SVGGElement>, "children"> {
  /** A rectangle of cells to mark. */
  area?: Rect | null;
  /** Cells to mark, as `[x, y]`. Those that touch share an outline. */
  cells?: readonly Cell[];
  /** Words beside the mark, at one size whatever the zoom. Screen readers get them too. */
  label?: string;
  /** Where the label lies if there is room. The default is `"above"`. */
  labelSide?: "above" | "below";
  /** Any CSS colour. The default is `--life-highlight`. */
  color?: string;
}

const COLOR = "var(--life-highlight, color-mix(in oklab, currentColor 12%, #f2681c))";
/** A larger area of hexagons is outlined by straight lines. */
const MAX_HEXAGONS = 4096;
/** In CSS pixels. A mark is enlarged to this, so that it is found from far away. */
const MIN_MARK_PX = 10;

/**
 * Marks an area or some cells of a board, and names them.
 *
 * @example <Highlight area={{ x: 4, y: 4, width: 3, height: 3 }} label="Glider" />
 */
export function Highlight({
  area,
  cells,
  label,
  labelSide,
  color = COLOR,
  ...attributes
}: HighlightProps) {
  const board = useBoard();
  const { value: mark, error } = attempt(() =>
    markOf(board, area && checkRect("A Highlight's area", area), listCells(cells ?? [])),
  );
  useBoard(error && { error });
  if (!mark) return null;

  const { box, path } = mark;
  const { upright, pixel } = board;
  const isTiny = Math.max(box.width, box.height) < MIN_MARK_PX * pixel;
  const shown = isTiny ? rectAround(middleOf(box), MIN_MARK_PX * pixel, MIN_MARK_PX * pixel) : box;
  return (
    <g pointerEvents="none" {...attributes}>
      <g transform={upright} fill={color} stroke={color}>
        <path
          d={isTiny ? polygon(cornersOf(shown)) : path}
          fillOpacity={0.07}
          strokeWidth={2}
          strokeLinejoin="round"
          vectorEffect="non-scaling-stroke"
        />
        {label && (
          <Label box={isTiny ? shown : mark.main} below={labelSide === "below"}>
            {String(label)}
          </Label>
        )}
      </g>
    </g>
  );
}

const polygon = (corners: Point[]) => `M${corners.flat().map(round).join(" ")}z`;

/** The outline of all that is marked, and its bounds in points. */
function markOf(
  { toPoint, hexagonal }: BoardContext,
  area: Rect | null | undefined,
  cells: Cell[],
) {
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
  return {
    box: boxes.reduce(union),
    main: mainPieceOf(boxes, !corners.length),
    path: outlineOf(middles, hexagonal) + (corners.length ? polygon(corners) : ""),
  };
}

/** Cells with more than so many empty columns between them are separate pieces, as across a seam. */
const MAX_GAP = 4;

/** The bounds of the piece that has most cells, for the label to lie by. */
function mainPieceOf(boxes: Rect[], mayPart: boolean): Rect {
  const pieces: Rect[][] = [];
  for (const box of [...boxes].sort((a, b) => a.x - b.x)) {
    const last = pieces.at(-1);
    if (last && !(mayPart && box.x - rightOf(last.at(-1)) > MAX_GAP)) last.push(box);
    else pieces.push([box]);
  }
  return pieces.reduce((most, piece) => (piece.length > most.length ? piece : most)).reduce(union);
}
