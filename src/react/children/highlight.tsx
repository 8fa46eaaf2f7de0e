"use client";
import { useCallback, useContext, type SVGAttributes } from "react";
import { attempt } from "../../core/attempt.js";
import type { Cell, Rect } from "../../core/rect.js";
import { sameContent } from "../../game/same-content.js";
import { getFollowedMark, updateFollower, type Follower } from "../../view/highlight/follower.js";
import { checkLabelSide } from "../../view/highlight/label-places.js";
import { createMark, HIGHLIGHT_COLOR, MARK_ATTRIBUTES } from "../../view/highlight/mark.js";
import { useStable } from "../hooks/use-derived-state.js";
import { useFold } from "../hooks/use-fold.js";
import { PaneContext, useBoard } from "../interaction/use-board.js";
import { Label } from "./label.js";

/** The props of {@link Highlight}. */
export interface HighlightProps extends Omit<SVGAttributes<SVGGElement>, "children"> {
  /** A rectangle to outline, as `{ x, y, width, height }` in cells. */
  area?: Rect | null;
  /** Cells to outline, as `[x, y]` pairs. Cells that touch share one outline. */
  cells?: readonly Cell[];
  /**
   * Text to show next to the outline. It keeps its size at any zoom, and screen readers can read
   * it.
   */
  label?: string;
  /**
   * The side of the outline on which the label appears, if there is room. Defaults to `"above"`.
   */
  labelSide?: "above" | "below" | "left" | "right";
  /**
   * A generation. The highlight takes the live cells that it marks at that generation, and follows
   * what they become when they run alone. It is hidden before that generation, and whenever those
   * cells are not all alive, as after a collision.
   */
  followFrom?: number;
  /**
   * The CSS color of the outline. Defaults to the CSS variable `--life-highlight`, or to orange if
   * that is not set.
   */
  color?: string;
}

/**
 * Outlines an area or a set of cells, with an optional label. Use it as a child of `LifeBoard` or
 * `LifeEditor`.
 *
 * @example
 * <LifeBoard pattern="glider">
 *   <Highlight area={{ x: 4, y: 4, width: 3, height: 3 }} label="Look here" />
 * </LifeBoard>
 */
export function Highlight({
  area,
  cells,
  label,
  labelSide,
  followFrom,
  color = HIGHLIGHT_COLOR,
  ...attributes
}: HighlightProps) {
  const board = useBoard();
  const { scene, run } = useContext(PaneContext)!;
  const request = useStable(
    followFrom == null ? undefined : { area, cells, followFrom },
    sameContent,
  );
  const follower = useFold(
    useCallback((last?: Follower) => request && updateFollower(last, request, run), [request, run]),
  );
  const { value: mark, error } = attempt(() => {
    checkLabelSide(labelSide);
    return follower
      ? getFollowedMark(board, follower, scene.world, run.loop)
      : createMark(board, { area, cells });
  });
  useBoard(error && { error });
  if (!mark) return null;

  return (
    <g pointerEvents="none" {...attributes}>
      <g transform={board.upright} fill={color} stroke={color}>
        <path d={mark.path} {...MARK_ATTRIBUTES} />
        {label && (
          <Label box={mark.labelBox} side={labelSide ?? "above"}>
            {String(label)}
          </Label>
        )}
      </g>
    </g>
  );
}
