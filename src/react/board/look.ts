import { attempt } from "../../core/attempt.js";
import { checkChoice } from "../../core/checks.js";
import { fail, quote } from "../../core/errors.js";
import { CAMERA_MODES, type CameraMode } from "../../view/camera/modes.js";
import type { CellLook, Colorizer } from "../../view/coloring/options.js";
import { CELL_SHAPES } from "../../view/theme.js";

/** How a board looks. Changing these never restarts a game. */
export interface LookProps extends CellLook {
  /** How the window moves over a world that has no end. The default is `"follow"`, or `"fit"` for a huge pattern and for one of the library's that grows. */
  camera?: CameraMode;
  /** A cell's width in CSS pixels. Without it, the board is as wide as its container. */
  cellSize?: number;
  /** Whether cells that have died fade out over the next few pictures. Under a rule with dying cells, those are the trail. */
  trail?: boolean;
  /** `"auto"`, the default, draws up to 16,384 cells as SVG, and larger boards on a canvas. So it does while 32 boards or more play on screen at a speed of 30 or more. */
  renderer?: "auto" | "svg" | "canvas";
}

/** The props that do not say how a board looks. */
export function withoutLook<Props extends LookProps>(props: Props) {
  const {
    camera,
    cellSize,
    cellShape,
    cellGap,
    colorBy,
    cellColor,
    grid,
    trail,
    renderer,
    ...others
  } = props;
  return others;
}

/** What is wrong with a look, if anything. The colorist checks what only it can draw. */
export function validateLook(look: LookProps, colorizer: Colorizer | undefined) {
  const { camera = "follow", cellSize = 1, cellShape = "square", renderer = "auto" } = look;
  return attempt(() => {
    checkChoice("camera", camera, CAMERA_MODES);
    checkChoice("cellShape", cellShape, CELL_SHAPES);
    checkChoice("renderer", renderer, ["auto", "svg", "canvas"]);
    if (!(cellSize > 0 && cellSize < Infinity)) {
      fail("invalid-option", `cellSize must be a number above 0, not ${quote(cellSize)}.`);
    }
    colorizer?.checkLook(look);
  }).error;
}
