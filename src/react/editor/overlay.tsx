import { memo } from "react";
import { attempt } from "../../core/attempt.js";
import { runsOfCells } from "../../core/patterns/runs.js";
import { PlaneWorld } from "../../core/storage/plane/plane-world.js";
import { cutOf } from "../../view/cut.js";
import { cellAt, middleOfSpot } from "../../view/editing/spots.js";
import { heldAt, placeStamp, type Stamp } from "../../view/editing/stamp.js";
import { toPicture } from "../../view/editing/viewport.js";
import { pictureOf } from "../../view/geometry.js";
import { formatRect, round, sheetOf } from "../../view/paths.js";
import type { Pane, Scene } from "../../view/scene.js";
import { CELL_GAP } from "../../view/theme.js";
import { SvgCells } from "../board/svg-cells.js";
import type { Editor } from "./use-editor.js";

const STYLE = {
  position: "absolute",
  inset: 0,
  width: "100%",
  height: "100%",
  pointerEvents: "none",
} as const;

const SQUARE = "M-.5-.5h1v1h-1z";
const HEXAGON = "M0-.577l.5.289v.577l-.5.289-.5-.289v-.577z";
/** However small the cells, the cursor is at least this share of the picture. */
const SMALLEST_CURSOR = 1 / 100;

/** The cursor and the stamp's preview, over a picture of either kind. */
export function Overlay({ editor }: { editor: Editor }) {
  const { scene, target, byKeyboard, mode, stamp } = editor;
  const { geometry } = scene;
  const cell = target && (byKeyboard || mode !== "pan") && cellAt(geometry, target.spot);
  if (!cell) return null;

  const { pane, spot } = target;
  const [x, y] = toPicture(pane, middleOfSpot(geometry, spot)).map(round);
  const size = Math.max(pane.frame.width / pane.view.width, geometry.home.width * SMALLEST_CURSOR);
  return (
    <svg aria-hidden viewBox={formatRect(pictureOf(geometry))} style={STYLE}>
      {mode === "stamp" && (
        <Preview scene={scene} pane={pane} stamp={stamp} x={cell[0]} y={cell[1]} />
      )}
      {(byKeyboard || mode === "draw") && (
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

interface PreviewProps {
  scene: Scene;
  pane: Pane;
  stamp: Stamp;
  x: number;
  y: number;
}

/** Memoised, because a pointer moves many times within one cell. */
const Preview = memo(function Preview({ scene, pane, stamp, x, y }: PreviewProps) {
  const { geometry, world, cellShape } = scene;
  const { value: placed } = attempt(() => placeStamp(stamp, [x, y], geometry.board));
  const cells = runsOfCells(placed ?? heldAt(stamp, [x, y]));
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
      <SvgCells
        cells={PlaneWorld.alone(world.setup, cells)}
        sheet={sheet}
        cut={cutOf(geometry, cellShape, 1 - CELL_GAP)}
        color={placed ? "currentColor" : "var(--life-error, #e5484d)"}
        opacity={0.5}
      />
    </svg>
  );
});
