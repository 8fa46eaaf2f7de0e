// Chooses the size of a canvas's bitmap.
import type { Size } from "../../core/rect.js";
import type { Scene } from "../scene.js";
import { getGapPx, MIN_DETAILED_CELL_PX } from "./raster.js";

/** Mobile Safari rejects a canvas with more pixels, and Firefox rejects one with a longer side. */
const MAX_PIXELS = 2 ** 24;
const MAX_SIDE_PX = 2 ** 15 - 1;

/** Returns the size of an observed canvas in device pixels. */
export function getDeviceSize(entry: ResizeObserverEntry, pixelRatio: number): Size {
  const { target, contentRect, devicePixelContentBoxSize } = entry;
  const scale = pixelRatio * (target.currentCSSZoom ?? 1);
  const [width, height] = [contentRect.width * scale, contentRect.height * scale];
  // `devicePixelContentBoxSize` includes pixel snapping, but is wrong under an emulated pixel
  // ratio.
  const exact = devicePixelContentBoxSize?.[0];
  return exact && Math.abs(exact.inlineSize - width) <= 1
    ? { width: exact.inlineSize, height: exact.blockSize }
    : { width: Math.round(width), height: Math.round(height) };
}

/**
 * Returns the size of the bitmap for a scene. If `isPixelated` is set, the bitmap is smaller than
 * the canvas by an integer factor, and gives the same picture when the browser scales it up.
 */
export function chooseBitmapSize(scene: Scene, device: Size): Size & { isPixelated: boolean } {
  const factor = getBlockSide(scene, device);
  const [width, height] = [device.width / factor, device.height / factor];
  const shrink = Math.min(
    1,
    Math.sqrt(MAX_PIXELS / (width * height)),
    MAX_SIDE_PX / Math.max(width, height),
  );
  return {
    width: Math.floor(width * shrink),
    height: Math.floor(height * shrink),
    isPixelated: factor > 1 && shrink === 1,
  };
}

/**
 * Returns the largest factor by which the bitmap can shrink without changing the picture. It can
 * exceed 1 only for square cells without a grid.
 */
function getBlockSide(scene: Scene, { width, height }: Size): number {
  const { geometry, panes, grid, cellShape, cellSizes } = scene;
  const { home, hexagonal } = geometry;
  const scale = width / home.width;
  const isWholeBoard =
    geometry.outline && panes[0]!.view === home && height === scale * home.height;
  if (!isWholeBoard || grid || hexagonal || cellShape !== "square" || scale % 1) return 1;
  for (let side = Math.floor(scale / MIN_DETAILED_CELL_PX); side > 1; side--) {
    const keepsGap = (size: number) =>
      getGapPx(scale / side, size) * side === getGapPx(scale, size);
    if (scale % side === 0 && cellSizes.every(keepsGap)) return side;
  }
  return 1;
}
