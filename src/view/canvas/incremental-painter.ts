// Round and rounded cells are slow to draw, so only the cells that changed since the last picture
// are drawn.
import { lowestBit } from "../../core/bits.js";
import { contains } from "../../core/rect.js";
import { forEachLiveCell } from "../coloring/cell-list.js";
import { areaToRead, type Layer, type Scene } from "../scene.js";
import { CELL_GAP } from "../theme.js";
import { paintBackdrop } from "./backdrop.js";
import { clipTo, paintScene, type Palette, type PlacedPane } from "./paint-scene.js";
import { MIN_DETAILED_CELL_PX } from "./raster.js";
import { createSprites, type DrawSprite } from "./sprites.js";

/** Each cell has a 32-bit mask of the layers that are visible in it. */
const MAX_LAYERS = 32;

export function canPaintIncrementally(scene: Scene, [pane, ...others]: PlacedPane[]): boolean {
  if (!pane || others.length || scene.arrows.length || scene.geometry.hexagonal) return false;
  return (
    scene.cellShape !== "square" && pane.pixels.width / pane.view.width >= MIN_DETAILED_CELL_PX
  );
}

/**
 * Paints the ground and grid of a scene, and returns a function that paints the cells of that scene
 * or of a later one with the same view.
 */
export function startIncrementalPainting(
  context: CanvasRenderingContext2D,
  first: Scene,
  palette: Palette,
  { pixels, view }: PlacedPane,
): (scene: Scene) => void {
  const area = areaToRead(first.geometry, view, 1);
  const [columns, rows] = [Math.max(0, area.width), Math.max(0, area.height)];
  const scale = pixels.width / view.width;
  const [originX, originY] = [
    pixels.x + (area.x - view.x) * scale,
    pixels.y + (area.y - view.y) * scale,
  ];

  const backdrop = paintBackdrop(context, first, palette);

  /** Erases the cells of a row from column `start` up to, but not including, `end`. */
  function erase(row: number, start: number, end: number) {
    const left = Math.round(originX + start * scale);
    const top = Math.round(originY + row * scale);
    const width = Math.round(originX + end * scale) - left;
    const height = Math.round(originY + (row + 1) * scale) - top;
    context.clearRect(left, top, width, height);
    if (backdrop) context.drawImage(backdrop, left, top, width, height, left, top, width, height);
  }

  const sizeOf = ({ cellStyle }: Layer) => cellStyle?.size ?? 1 - CELL_GAP;
  const hides = (top: Layer, under: Layer) =>
    sizeOf(top) >= sizeOf(under) && !top.opacity && palette.resolve(top.color).bytes[3] === 255;

  function fillMasks(masks: Int32Array, layers: readonly Layer[]) {
    masks.fill(0);
    layers.forEach((layer, index) => {
      const kept = layers.reduce((mask, under, at) => mask | (+!hides(layer, under) << at), 0);
      forEachLiveCell(layer.cells, area, (x, y) => {
        const at = (y - area.y) * columns + x - area.x;
        if (contains(area, x, y)) masks[at] = (masks[at]! & kept) | (1 << index);
      });
    });
  }

  let [shown, next] = [new Int32Array(columns * rows), new Int32Array(columns * rows)];
  let brushes: { key: string; draw: DrawSprite }[] = [];

  /** Each canvas call is slow, so adjacent changed cells are erased together. */
  function paintRow(row: number, restyled: number) {
    const first = row * columns;
    for (let start = 0, end = 0; start < columns; start = ++end) {
      let wasShown = 0;
      for (; end < columns; end++) {
        const mask = next[first + end]!;
        if (mask === shown[first + end] && !(mask & restyled)) break;
        wasShown |= shown[first + end]!;
      }
      if (wasShown) erase(row, start, end);
      for (let column = start; column < end; column++) {
        for (let mask = next[first + column]!; mask; mask &= mask - 1)
          brushes[lowestBit(mask)]!.draw(originX + column * scale, originY + row * scale);
      }
    }
  }

  return (scene) => {
    const layers = scene.layersIn(area);
    if (layers.length > MAX_LAYERS) {
      // The next picture cannot reuse any cell of this one.
      shown.fill(-1);
      brushes = [];
      return paintScene(context, scene, palette);
    }
    // If a layer's style has changed, all its cells are drawn again.
    let restyled = 0;
    brushes = layers.map((layer, index) => {
      const key = [layer.color, layer.opacity, sizeOf(layer)].join();
      if (brushes[index]?.key === key) return brushes[index];
      restyled |= 1 << index;
      return { key, draw: createSprites(context, scale, layer, palette) };
    });
    fillMasks(next, layers);

    context.save();
    clipTo(context, pixels);
    for (let row = 0; row < rows; row++) paintRow(row, restyled);
    context.restore();
    [shown, next] = [next, shown];
  };
}
