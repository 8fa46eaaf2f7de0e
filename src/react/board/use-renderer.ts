import { canPaint, canvasPainter } from "../../view/canvas/load-painter.js";
import type { Geometry } from "../../view/geometry.js";
import { useLazy } from "../hooks/use-lazy.js";
import type { LookProps } from "./look.js";

export interface Renderer {
  onCanvas: boolean;
  /** The canvas's code, once it has arrived. */
  painter: typeof canvasPainter.loaded;
}

const MAX_SVG_CELLS = 128 * 128;

/** Chooses SVG or a canvas, and fetches the painter for a canvas. It measures nothing, so server and browser agree. */
export function useRenderer(
  renderer: LookProps["renderer"] = "auto",
  { board }: Geometry,
  crowded = false,
) {
  const large = board.width * board.height > MAX_SVG_CELLS;
  const needsCanvas = renderer === "canvas" || (renderer === "auto" && large);
  const prefersCanvas = needsCanvas || (renderer === "auto" && crowded);
  const error = useLazy(prefersCanvas && canPaint() ? canvasPainter : undefined);
  const painter = canvasPainter.loaded;
  const onCanvas = needsCanvas || (prefersCanvas && !!painter);
  return { renderWith: { onCanvas, painter }, painterError: needsCanvas ? error : null };
}
