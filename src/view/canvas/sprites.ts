import type { Layer } from "../scene.js";
import { CELL_GAP } from "../theme.js";
import type { Palette } from "./paint-scene.js";

/**
 * Draws a cell with its top left corner at a point in pixels. It paints only within the cell's box,
 * rounded to whole pixels.
 */
export type DrawSprite = (x: number, y: number) => void;

/** The number of subpixel offsets on each axis. Each offset has its own sprite. */
const SUBPIXELS = 4;

/**
 * Returns a function that draws round or rounded cells. Copying a sprite is many times faster than
 * filling a curve.
 *
 * @param scale The width of a cell in pixels.
 */
export function createSprites(
  context: CanvasRenderingContext2D,
  scale: number,
  { color, cellStyle, opacity = 1 }: Layer,
  palette: Palette,
): DrawSprite {
  const { size = 1 - CELL_GAP, glyph } = cellStyle ?? {};
  const sprites = new Map<number, ImageBitmap>();
  const shape = new Path2D(glyph && `M0 0${glyph}`);
  if (!glyph) shape.arc(0.5, 0.5, size / 2, 0, 2 * Math.PI);

  function createSprite(width: number, height: number, shiftX: number, shiftY: number) {
    const canvas = new OffscreenCanvas(width, height);
    const sprite = canvas.getContext("2d")!;
    sprite.setTransform(scale, 0, 0, scale, shiftX / SUBPIXELS, shiftY / SUBPIXELS);
    sprite.fillStyle = palette.resolve(color).style;
    sprite.globalAlpha = opacity;
    sprite.fill(shape);
    return canvas.transferToImageBitmap();
  }

  return (x, y) => {
    const left = Math.round(x);
    const top = Math.round(y);
    const width = Math.round(x + scale) - left;
    const height = Math.round(y + scale) - top;
    const shiftX = Math.round((x - left) * SUBPIXELS);
    const shiftY = Math.round((y - top) * SUBPIXELS);
    // Rounding gives only two possible widths and heights, so their lowest bit identifies them.
    const key = 4 * (2 * SUBPIXELS * shiftY + shiftX) + 2 * (width & 1) + (height & 1);
    let sprite = sprites.get(key);
    if (!sprite) sprites.set(key, (sprite = createSprite(width, height, shiftX, shiftY)));
    context.drawImage(sprite, left, top);
  };
}
