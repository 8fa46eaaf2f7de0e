import { checkChoice } from "../../core/checks.js";
import { fail, quote } from "../../core/errors.js";
import { CAMERA_MODES, type CameraMode } from "../../view/camera/modes.js";
import type { CellShape } from "../../view/theme.js";
import { attempt } from "../attempt.js";

/** How a board looks. Changing these never restarts a game. */
export interface LookProps {
  /** How the window moves over an `infinite` world. The default is `"follow"`, or `"fit"` for a huge pattern. */
  camera?: CameraMode;
  /** A cell's width in CSS pixels. Without it, the board is as wide as its container. */
  cellSize?: number;
  /** The shape of live cells on the square grid. The default is `"square"`. */
  cellShape?: CellShape;
  /** Whether to draw grid lines. The default is true. */
  grid?: boolean;
  /** Whether cells that have died fade out over the next few pictures. */
  trail?: boolean;
  /** `"auto"`, the default, draws up to 16,384 cells as SVG, and larger boards on a canvas. */
  renderer?: "auto" | "svg" | "canvas";
}

/** What is wrong with a look, if anything. */
export function validateLook({
  camera = "follow",
  cellSize = 1,
  cellShape = "square",
  renderer = "auto",
}: LookProps) {
  return attempt(() => {
    checkChoice("camera", camera, CAMERA_MODES);
    checkChoice("cellShape", cellShape, ["square", "round"]);
    checkChoice("renderer", renderer, ["auto", "svg", "canvas"]);
    if (!(cellSize > 0 && cellSize < Infinity)) {
      fail("invalid-option", `cellSize must be a number above 0, not ${quote(cellSize)}.`);
    }
  }).error;
}
