import type { ReactNode } from "react";
import type { Cell } from "../../core/rect.js";
import { pictureOf } from "../../view/geometry.js";
import { cellAt, centerOfPosition } from "../../view/interaction/positions.js";
import { toPicture } from "../../view/interaction/viewport.js";
import { formatRect, round } from "../../view/paths.js";
import type { Pane } from "../../view/scene.js";
import { fitOf } from "../../view/svg/attributes.js";
import { OVER_PICTURE } from "../../view/svg/overlay.js";
import type { Interaction } from "./use-interaction.js";

/** Path data for the outline of one cell, centered on the origin. */
const SQUARE = "M-.5-.5h1v1h-1z";
const HEXAGON = "M0-.577l.5.289v.577l-.5.289-.5-.289v-.577z";
/** The minimum width of the cursor, as a fraction of the picture's width. */
const MIN_CURSOR_SHARE = 1 / 100;

interface CursorProps {
  interaction: Interaction;
  outlined?: boolean;
  /** Draws extra content for the cursor's cell, in the picture's coordinates. */
  children?: (cell: Cell, pane: Pane) => ReactNode;
}

/** Outlines the cell under the pointer or the keyboard cursor, over an SVG or a canvas. */
export function Cursor({
  interaction: { scene, target, byKeyboard },
  outlined = true,
  children,
}: CursorProps) {
  const { geometry } = scene;
  const cell = target && cellAt(geometry, target.position);
  if (!cell) return null;

  const { pane, position } = target;
  const [x, y] = toPicture(pane, centerOfPosition(geometry, position)).map(round);
  const size = Math.max(pane.frame.width / pane.view.width, geometry.home.width * MIN_CURSOR_SHARE);
  return (
    <svg
      aria-hidden
      viewBox={formatRect(pictureOf(geometry))}
      preserveAspectRatio={fitOf(scene)}
      style={OVER_PICTURE}
    >
      {children?.(cell, pane)}
      {outlined && (
        <path
          data-cursor={cell.join()}
          d={geometry.hexagonal ? HEXAGON : SQUARE}
          transform={`translate(${x} ${y}) scale(${size})`}
          fill="none"
          stroke="currentColor"
          strokeWidth={byKeyboard ? 2.5 : 1}
          strokeLinejoin="round"
          opacity={byKeyboard ? 1 : 0.6}
          vectorEffect="non-scaling-stroke"
        />
      )}
    </svg>
  );
}
