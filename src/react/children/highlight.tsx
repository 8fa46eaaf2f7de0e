"use client";
import type { SVGAttributes } from "react";
import { attempt } from "../../core/attempt.js";
import type { Cell, Rect } from "../../core/rect.js";
import { createMark, HIGHLIGHT_COLOR, MARK_ATTRIBUTES } from "../../view/interaction/mark.js";
import { useBoard } from "../interaction/use-board.js";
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
  color = HIGHLIGHT_COLOR,
  ...attributes
}: HighlightProps) {
  const board = useBoard();
  const { value: mark, error } = attempt(() => createMark(board, { area, cells }));
  useBoard(error && { error });
  if (!mark) return null;

  return (
    <g pointerEvents="none" {...attributes}>
      <g transform={board.upright} fill={color} stroke={color}>
        <path d={mark.path} {...MARK_ATTRIBUTES} />
        {label && (
          <Label box={mark.labelBox} below={labelSide === "below"}>
            {String(label)}
          </Label>
        )}
      </g>
    </g>
  );
}
