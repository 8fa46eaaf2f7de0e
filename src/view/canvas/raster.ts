import { lowestBit } from "../../core/bits.js";
import type { Rect } from "../../core/rect.js";
import type { BaseWorld } from "../../core/world/base-world.js";
import { drawnColumn, type Geometry } from "../geometry.js";
import { areaToRead } from "../scene.js";
import { CELL_GAP } from "../theme.js";

/** A pane's pixels, all in the live cells' colour. Only their opacity is painted. */
export interface Raster {
  readonly image: ImageData;
  /** What the pixels show, in drawing units. */
  readonly view: Rect;
  readonly geometry: Geometry;
}

/** A picture with less than this share of its pixels lit has them enlarged. */
const SPARSE = 1 / 400;
/** The opacity of a pixel that holds one live cell among many. */
const FAINTEST = 0.45;
/** Cells of fewer pixels than this have no gap between them. */
export const SMALLEST_DETAILED_CELL = 4;

/** Paints cells as rectangles of whole pixels, which are sharp at any scale. */
export function paintCells(raster: Raster, world: BaseWorld, opacity: number): void {
  const { image, view, geometry } = raster;
  const { data, width, height } = image;
  const scale = width / view.width;
  const rowScale = scale * geometry.rowHeight;
  const gap = scale < SMALLEST_DETAILED_CELL ? 0 : Math.max(1, Math.round(scale * CELL_GAP));
  const inset = Math.ceil(gap / 2);
  const leftOfRow = (y: number) => view.x + (y + 0.5) * geometry.slant;
  const topOf = (y: number) => Math.round(y * rowScale - view.y * scale);

  if (scale < 1) return shadeByDensity(raster, world, opacity);

  const alpha = 255 * opacity;
  const paintWord = (x: number, y: number, bits: number) => {
    const top = Math.max(0, topOf(y) + inset);
    const bottom = Math.min(height, topOf(y + 1) + inset - gap);
    const rowLeft = leftOfRow(y);
    for (; bits; bits &= bits - 1) {
      const column = x + lowestBit(bits);
      const start =
        ((geometry.wrapsRows ? drawnColumn(geometry, column, y) : column) - rowLeft) * scale + 0.5;
      const left = Math.max(0, Math.floor(start) + inset);
      const right = Math.min(width, Math.floor(start + scale) + inset - gap);
      for (let row = top; row < bottom; row++) {
        const end = (row * width + right) * 4;
        for (let at = (row * width + left) * 4 + 3; at < end; at += 4) data[at] = alpha;
      }
    }
  };
  world.forEachWord(paintWord, areaToRead(geometry, view, 1));
}

/** Below one pixel a cell, a pixel is the more opaque the more live cells fall into it. */
function shadeByDensity(
  { image, view, geometry }: Raster,
  world: BaseWorld,
  opacity: number,
): void {
  const { data, width, height } = image;
  const scale = width / view.width;
  const side = 2 ** Math.floor(-Math.log2(scale));
  const first = 255 * opacity * FAINTEST;
  const each = 255 * opacity * (1 - FAINTEST) * scale * scale * geometry.rowHeight;

  const lit: number[] = [];
  const fewest = width * height * SPARSE;
  const add = (x: number, y: number, count: number) => {
    const column = geometry.wrapsRows ? drawnColumn(geometry, x, y) : x;
    const pixelX = Math.floor(
      (column + side / 2 - (y + side / 2) * geometry.slant - view.x) * scale,
    );
    const pixelY = Math.floor(((y + side / 2) * geometry.rowHeight - view.y) * scale);
    if (pixelX < 0 || pixelY < 0 || pixelX >= width || pixelY >= height) return;
    const at = (pixelY * width + pixelX) * 4 + 3;
    if (data[at]! + 1 < first && lit.length <= fewest) lit.push(pixelY * width + pixelX);
    data[at] = Math.max(data[at]!, first) + each * count;
  };
  const area = areaToRead(geometry, view, side);
  if (side > 1) {
    world.forEachBlock(side, (column, row, count) => add(column * side, row * side, count), area);
  } else {
    world.forEachWord((x, y, bits) => {
      for (; bits; bits &= bits - 1) add(x + lowestBit(bits), y, 1);
    }, area);
  }
  if (lit.length <= fewest) enlarge(image, lit, 255 * opacity);
}

/** Turns single pixels into dots that the eye can find. */
function enlarge(
  { data, width, height }: ImageData,
  pixels: readonly number[],
  alpha: number,
): void {
  const radius = Math.ceil(width / 1200);
  for (const pixel of pixels) {
    const [x, y] = [pixel % width, Math.floor(pixel / width)];
    for (let row = Math.max(0, y - radius); row <= Math.min(height - 1, y + radius); row++) {
      for (
        let column = Math.max(0, x - radius);
        column <= Math.min(width - 1, x + radius);
        column++
      ) {
        data[(row * width + column) * 4 + 3] = alpha;
      }
    }
  }
}
