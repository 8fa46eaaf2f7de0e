// Hides a background's cells near the page's content. The hidden cells still take part in the game.
import { Bitmap } from "../../core/patterns/bitmap.js";
import {
  areaOf,
  bottomOf,
  forEachCell,
  grow,
  rectBetween,
  rightOf,
  union,
  type Rect,
  type Size,
} from "../../core/rect.js";
import { forEachLiveCell } from "../coloring/cell-list.js";
import type { Geometry } from "../geometry.js";
import { mappingOf } from "../interaction/positions.js";
import { round } from "../paths.js";
import { areaToRead, type Cells, type Scene } from "../scene.js";

/**
 * The opacity of each band of cells around the content, nearest first. The last band is the rest of
 * the board.
 */
const OPACITIES = [0.25, 0.6, 1];
const BAND_PX = 18;

/** Returns the cells of each band. `boxes` are in CSS pixels from the top left of the picture. */
export function findBands(geometry: Geometry, cellSize: number, boxes: readonly Rect[]): Bitmap[] {
  const { board, home } = geometry;
  const { toPoint } = mappingOf(geometry);
  const bandPx = Math.max(BAND_PX, cellSize);
  const reachPx = bandPx * (OPACITIES.length - 1) + 2 * cellSize;
  // Each box visits only the cells near it, so a long page costs the sum of its cells and boxes.
  const gaps = new Float32Array(board.width * board.height).fill(Infinity);
  for (const box of boxes) {
    const { x: left, y: top, width, height } = grow(box, reachPx);
    const near = {
      x: home.x + left / cellSize,
      y: home.y + top / cellSize,
      width: width / cellSize,
      height: height / cellSize,
    };
    forEachCell(areaToRead(geometry, near, 1), (column, row) => {
      const [pointX, pointY] = toPoint([column, row]);
      const [x, y] = [(pointX - home.x) * cellSize, (pointY - home.y) * cellSize];
      const gap = Math.hypot(
        Math.max(0, box.x - x - cellSize / 2, x - cellSize / 2 - rightOf(box)),
        Math.max(0, box.y - y - cellSize / 2, y - cellSize / 2 - bottomOf(box)),
      );
      const at = row * board.width + column;
      gaps[at] = Math.min(gaps[at]!, gap);
    });
  }
  const bands = OPACITIES.map(() => new Bitmap(areaOf(board)));
  forEachCell(areaOf(board), (column, row) => {
    const gap = gaps[row * board.width + column]!;
    if (gap > 1) bands[Math.min(Math.floor(gap / bandPx), bands.length - 1)]!.add(column, row);
  });
  return bands;
}

/** Returns a scene whose cells fade out toward the content. */
export const fadeByBands = (scene: Scene, bands: readonly Bitmap[]): Scene => ({
  ...scene,
  layersIn: (area) =>
    scene.layersIn(area).flatMap((layer) =>
      bands.map((band, index) => {
        const opacity = round((layer.opacity ?? 1) * OPACITIES[index]!);
        return {
          ...layer,
          cells: keepWithin(layer.cells, band),
          opacity: opacity < 1 ? opacity : undefined,
          isShade: true,
        };
      }),
    ),
});

function keepWithin(cells: Cells, { words, stride }: Bitmap): Cells {
  const kept: Cells = {
    forEachWord: (visit, area) =>
      cells.forEachWord((x, y, bits) => {
        const at = y * stride + (x >> 5);
        bits &= (words[at]! >>> x) | (x & 31 && words[at + 1]! << -x);
        if (bits) visit(x, y, bits);
      }, area),
    forEachBlock: (side, visit, area) =>
      forEachLiveCell(kept, area, (x, y) => visit(Math.floor(x / side), Math.floor(y / side), 1)),
  };
  return kept;
}

/**
 * Returns the largest part of a box that is entirely above, below, left of or right of all the
 * content.
 */
export function findFreeSide(box: Size, boxes: readonly Rect[]): Rect | undefined {
  const { width, height } = box;
  const content = grow(boxes.reduce(union), 2 * BAND_PX);
  const sides = [
    rectBetween(0, bottomOf(content), width, height),
    rectBetween(0, 0, width, content.y),
    rectBetween(rightOf(content), 0, width, height),
    rectBetween(0, 0, content.x, height),
  ];
  const largest = sides.reduce((best, side) =>
    side.width * side.height > best.width * best.height ? side : best,
  );
  return largest.width > 0 && largest.height > 0 ? largest : undefined;
}
