import { memo } from "react";
import { attempt } from "../../core/attempt.js";
import { runsOfCells } from "../../core/patterns/runs.js";
import { getColor } from "../../core/rules/states.js";
import { storeOnEmptyPlane } from "../../core/storage/alone.js";
import { getCellStyle } from "../../view/cell-style.js";
import { layersOfStates } from "../../view/coloring/states.js";
import { adaptStamp, cellsAt, placeStamp, type Stamp } from "../../view/editing/stamp.js";
import { formatRect, getPathRegion } from "../../view/paths.js";
import type { Pane, Scene } from "../../view/scene.js";
import { CELL_GAP } from "../../view/theme.js";
import { SvgCells } from "../picture/svg.js";

interface PreviewProps {
  scene: Scene;
  pane: Pane;
  stamp: Stamp;
  /** The state chosen for drawing, which gives a stamp its color. Defaults to 1. */
  state?: number;
  x: number;
  y: number;
  /** Whether to draw the cells opaque, as for a selection. A stamp's preview is translucent. */
  solid?: boolean;
}

/**
 * Draws a stamp at a cell. It is memoized, because the pointer moves many times within one cell.
 */
export const StampPreview = memo(function StampPreview({
  scene,
  pane,
  stamp: given,
  state = 1,
  x,
  y,
  solid,
}: PreviewProps) {
  const { geometry, world, cellShape } = scene;
  const stamp = adaptStamp(given, world.setup.rule, state);
  const { value: placed } = attempt(() => placeStamp(stamp, [x, y], geometry.board));
  const alone = storeOnEmptyPlane(world.setup, runsOfCells(placed ?? cellsAt(stamp, [x, y])));
  const color = placed
    ? solid || getColor(world.setup.rule, state)
      ? scene.colors.alive
      : "currentColor"
    : "var(--life-error, #e5484d)";
  const region = getPathRegion(geometry, pane.view);
  const { frame } = pane;
  return (
    <svg
      x={frame.x}
      y={frame.y}
      width={frame.width}
      height={frame.height}
      viewBox={formatRect(region.viewBox)}
      data-preview={placed ? "fits" : "refused"}
    >
      {layersOfStates(alone, color, getCellStyle(geometry, cellShape, 1 - CELL_GAP)).map(
        (layer, index) => (
          <SvgCells
            key={index}
            {...layer}
            region={region}
            opacity={solid ? layer.opacity : (layer.opacity ?? 1) / 2}
          />
        ),
      )}
    </svg>
  );
});
