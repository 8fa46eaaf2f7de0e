// The backdrop is the ground and the grid. While the view stands still, it is painted once and then
// copied.
import type { Scene } from "../scene.js";
import { hasBackdrop, paintScene, TRANSPARENT, type Palette } from "./paint-scene.js";

/**
 * Paints a scene without its cells. Returns a copy of the result, or `undefined` if it is empty.
 */
export function paintBackdrop(
  context: CanvasRenderingContext2D,
  scene: Scene,
  palette: Palette,
): ImageBitmap | undefined {
  paintScene(context, { ...scene, layersIn: () => [], arrows: [], dividers: [] }, palette);
  if (!hasBackdrop(scene, palette)) return;
  const copy = new OffscreenCanvas(context.canvas.width, context.canvas.height);
  copy.getContext("2d")!.drawImage(context.canvas, 0, 0);
  return copy.transferToImageBitmap();
}

/** Returns a function that paints later scenes with the same view over a copy of this scene's backdrop. */
export function startPaintingOverBackdrop(
  context: CanvasRenderingContext2D,
  first: Scene,
  palette: Palette,
) {
  const backdrop = paintBackdrop(context, first, palette);
  const withoutGround = { ...palette, dead: TRANSPARENT };
  return (scene: Scene) => {
    paintScene(context, { ...scene, grid: false }, withoutGround);
    if (backdrop) {
      context.globalCompositeOperation = "destination-over";
      context.drawImage(backdrop, 0, 0);
      context.globalCompositeOperation = "source-over";
    }
  };
}
