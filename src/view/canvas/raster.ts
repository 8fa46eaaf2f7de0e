import { lowestBit } from "../../core/bits.js";
import { clamp, type Rect } from "../../core/rect.js";
import { drawnColumn, type Geometry } from "../geometry.js";
import { round } from "../paths.js";
import { areaToRead, type Cells, type Layer } from "../scene.js";
import { CELL_GAP } from "../theme.js";

/** A pane's pixels. */
export interface Raster {
  readonly image: ImageData;
  /** The part of the world that the pixels show, in drawing units. */
  readonly view: Rect;
  readonly geometry: Geometry;
}

/** If less than this fraction of the pixels has live cells, those pixels are enlarged. */
const MAX_SPARSE_SHARE = 1 / 400;
/** The opacity of a pixel that covers many cells, of which only one is alive. */
const MIN_OPACITY = 0.45;
/** Cells that are smaller than this many pixels are drawn without gaps. */
export const MIN_DETAILED_CELL_PX = 4;

/** A layer's cells, with their color packed into one 32-bit pixel. */
interface Paint {
  readonly cells: Cells;
  readonly size: number;
  readonly pixel: number;
  readonly alpha: number;
}

/**
 * Paints every pixel of a raster. Layers are painted from back to front, and overwrite each other
 * without blending.
 */
export function paintLayers(
  raster: Raster,
  layers: readonly Layer[],
  bytesOf: (color: string) => Uint8ClampedArray,
): void {
  const paints = layers.map(({ cells, color, cellStyle, opacity = 1 }) => {
    const bytes = bytesOf(color).slice();
    bytes[3]! *= opacity;
    const [pixel = 0] = new Int32Array(bytes.buffer);
    return { cells, size: cellStyle?.size ?? 1 - CELL_GAP, pixel, alpha: bytes[3]! };
  });
  if (raster.image.width < raster.view.width) shadeByDensity(raster, paints);
  else paintCells(raster, paints);
}

/**
 * Returns the gap between cells in whole pixels. `scale` is pixels per cell, and `size` is the
 * fraction of its width that a cell fills.
 */
export const getGapPx = (scale: number, size: number) =>
  scale < MIN_DETAILED_CELL_PX || size === 1
    ? 0
    : clamp(Math.round(scale * round(1 - size)), 1, Math.floor(scale) - 1);

/** In a narrower image, copying a row takes longer than painting it. */
const MIN_WIDTH_TO_COPY_PX = 400;

/**
 * For each row of cells, the first row of pixels (`tops`) and the row after the last (`bottoms`).
 */
interface RowSpans {
  readonly tops: Int32Array;
  readonly bottoms: Int32Array;
}

function getRowSpans({ image, view, geometry }: Raster, area: Rect, gap: number): RowSpans {
  const count = Math.max(0, area.height);
  const [tops, bottoms] = [new Int32Array(count), new Int32Array(count)];
  const toPixels = (y: number) =>
    Math.round(((y * geometry.rowHeight - view.y) * image.width) / view.width) + insetOf(gap);
  for (let row = 0; row < count; row++) {
    tops[row] = clamp(toPixels(area.y + row), 0, image.height);
    bottoms[row] = clamp(toPixels(area.y + row + 1) - gap, 0, image.height);
  }
  return { tops, bottoms };
}

/** Returns, for each row of pixels, the next row at which any cell starts or ends. */
function findNextEdges(height: number, spans: Iterable<RowSpans>): Int32Array {
  const edges = new Int32Array(height + 1);
  for (const { tops, bottoms } of spans) {
    for (let row = 0; row < tops.length; row++) edges[tops[row]!] = edges[bottoms[row]!] = 1;
  }
  for (let row = height, next = height; row >= 0; row--) {
    const isEdge = edges[row];
    edges[row] = next;
    if (isEdge) next = row;
  }
  return edges;
}

/**
 * Paints cells as rectangles of whole pixels, which are sharp at any scale. In a wide image, only
 * the rows at which a rectangle starts or ends are painted, and the rows between are copies.
 */
function paintCells(raster: Raster, paints: readonly Paint[]): void {
  const { image, view, geometry } = raster;
  const { width, height } = image;
  const pixels = new Int32Array(image.data.buffer);
  const scale = width / view.width;
  const area = areaToRead(geometry, view, 1);
  const gaps = new Set(paints.map(({ size }) => getGapPx(scale, size)));
  const spans = new Map([...gaps].map((gap) => [gap, getRowSpans(raster, area, gap)]));
  const nextEdges =
    width >= MIN_WIDTH_TO_COPY_PX && scale >= MIN_DETAILED_CELL_PX
      ? findNextEdges(height, spans.values())
      : undefined;
  if (!nextEdges) pixels.fill(0);
  else
    for (let row = 0; row < height; row = nextEdges[row]!)
      pixels.fill(0, row * width, (row + 1) * width);

  for (const { cells, size, pixel } of paints) {
    const gap = getGapPx(scale, size);
    const inset = insetOf(gap);
    const { tops, bottoms } = spans.get(gap)!;
    cells.forEachWord((x, y, bits) => {
      const top = tops[y - area.y]!;
      const bottom = bottoms[y - area.y]!;
      const rowLeft = view.x + (y + 0.5) * geometry.slant;
      for (; bits; bits &= bits - 1) {
        const column = x + lowestBit(bits);
        const start =
          ((geometry.wrapsRows ? drawnColumn(geometry, column, y) : column) - rowLeft) * scale +
          0.5;
        const left = Math.max(0, Math.floor(start) + inset);
        const right = Math.min(width, Math.floor(start + scale) + inset - gap);
        for (let row = top; row < bottom; row = nextEdges ? nextEdges[row]! : row + 1) {
          const end = row * width + right;
          for (let at = row * width + left; at < end; at++) pixels[at] = pixel;
        }
      }
    }, area);
  }
  for (let row = 1; nextEdges && row < height; row++) {
    if (nextEdges[row - 1] !== row) pixels.copyWithin(row * width, (row - 1) * width, row * width);
  }
}

/** Returns how many pixels of a gap come before the cell. */
const insetOf = (gap: number) => Math.ceil(gap / 2);

/**
 * Paints a view that has more cells than pixels. The more live cells a pixel covers, the more
 * opaque it is.
 */
function shadeByDensity({ image, view, geometry }: Raster, paints: readonly Paint[]): void {
  const { data, width, height } = image;
  const pixels = new Int32Array(data.buffer).fill(0);
  const scale = width / view.width;
  const side = 2 ** Math.floor(-Math.log2(scale));
  const area = areaToRead(geometry, view, side);
  const lit = new Map<number, number>();
  const maxSparsePixels = width * height * MAX_SPARSE_SHARE;

  for (const { cells, pixel, alpha } of paints) {
    const first = alpha * MIN_OPACITY;
    const each = alpha * (1 - MIN_OPACITY) * scale * scale * geometry.rowHeight;
    const add = (x: number, y: number, count: number) => {
      const column = geometry.wrapsRows ? drawnColumn(geometry, x, y) : x;
      const pixelX = Math.floor(
        (column + side / 2 - (y + side / 2) * geometry.slant - view.x) * scale,
      );
      const pixelY = Math.floor(((y + side / 2) * geometry.rowHeight - view.y) * scale);
      if (pixelX < 0 || pixelY < 0 || pixelX >= width || pixelY >= height) return;
      const at = pixelY * width + pixelX;
      if (lit.size <= maxSparsePixels) lit.set(at, pixel);
      const before = data[at * 4 + 3]!;
      pixels[at] = pixel;
      data[at * 4 + 3] = Math.max(before, first) + each * count;
    };
    if (side > 1) {
      cells.forEachBlock(side, (column, row, count) => add(column * side, row * side, count), area);
    } else {
      cells.forEachWord((x, y, bits) => {
        for (; bits; bits &= bits - 1) add(x + lowestBit(bits), y, 1);
      }, area);
    }
  }
  if (lit.size <= maxSparsePixels) enlarge(image, lit);
}

/** Enlarges single pixels into visible dots. `lit` maps each pixel's index to its color. */
function enlarge({ data, width, height }: ImageData, lit: Map<number, number>): void {
  const pixels = new Int32Array(data.buffer);
  const radius = Math.ceil(width / 1200);
  for (const [at, pixel] of lit) {
    const [x, y] = [at % width, Math.floor(at / width)];
    const [left, right] = [Math.max(0, x - radius), Math.min(width, x + radius + 1)];
    for (let row = Math.max(0, y - radius); row <= Math.min(height - 1, y + radius); row++) {
      pixels.fill(pixel, row * width + left, row * width + right);
    }
  }
}
