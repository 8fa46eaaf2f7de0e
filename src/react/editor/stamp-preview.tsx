import { memo } from "react";
import { attempt } from "../../core/attempt.js";
import { runsOfCells } from "../../core/patterns/runs.js";
import { storeAlone } from "../../core/storage/alone.js";
import { layersOfStates } from "../../view/coloring/states.js";
import { cutOf } from "../../view/cut.js";
import { heldAt, placeStamp, type Stamp } from "../../view/editing/stamp.js";
import { formatRect, sheetOf } from "../../view/paths.js";
import type { Pane, Scene } from "../../view/scene.js";
import { CELL_GAP } from "../../view/theme.js";
import { SvgCells } from "../board/svg-cells.js";

interface PreviewProps {
  scene: Scene;
  pane: Pane;
  stamp: Stamp;
  x: number;
  y: number;
  /** Whether it looks like live cells, as a selection does. */
  solid?: boolean;
}

/** Memoised, because a pointer moves many times within one cell. */
export const StampPreview = memo(function StampPreview({
  scene,
  pane,
  stamp,
  x,
  y,
  solid,
}: PreviewProps) {
  const { geometry, world, cellShape } = scene;
  const { value: placed } = attempt(() => placeStamp(stamp, [x, y], geometry.board));
  const alone = storeAlone(world.setup, runsOfCells(placed ?? heldAt(stamp, [x, y])));
  const color = placed
    ? solid
      ? scene.colors.alive
      : "currentColor"
    : "var(--life-error, #e5484d)";
  const sheet = sheetOf(geometry, pane.view);
  const { frame } = pane;
  return (
    <svg
      x={frame.x}
      y={frame.y}
      width={frame.width}
      height={frame.height}
      viewBox={formatRect(sheet.viewBox)}
      data-preview={placed ? "fits" : "refused"}
    >
      {layersOfStates(alone, color, cutOf(geometry, cellShape, 1 - CELL_GAP)).map(
        (layer, index) => (
          <SvgCells
            key={index}
            {...layer}
            sheet={sheet}
            opacity={solid ? layer.opacity : (layer.opacity ?? 1) / 2}
          />
        ),
      )}
    </svg>
  );
});
