// Paints a scene without a canvas, as one palette index for each pixel.
import { forEachCell, type Cell, type Size } from "../../core/rect.js";
import { MIN_DETAILED_CELL_PX } from "../canvas/raster.js";
import { forEachLiveCell } from "../coloring/cell-list.js";
import { mappingOf } from "../interaction/positions.js";
import { areaToRead, type Layer, type Scene } from "../scene.js";
import { CELL_GAP, type CellShape } from "../theme.js";

/** The palette indexes of the ground and of the grid lines. */
const GROUND = 0;
const GRID = 1;

/**
 * Whether a point is inside a cell. `x` and `y` are distances from the center, in half cell widths.
 */
type Shape = (x: number, y: number) => boolean;

const SHAPES: Record<CellShape | "hexagon", Shape> = {
  square: (x, y) => x <= 1 && y <= 1,
  round: (x, y) => x * x + y * y <= 1,
  rounded: (x, y) => x ** 4 + y ** 4 <= 1,
  hexagon: (x, y) => x <= 1 && x / 2 + (y * Math.sqrt(3)) / 2 <= 1,
};

export function paintIndexed(
  scene: Scene,
  { width, height }: Size,
  indexOf: (layer: Layer) => number,
): Uint8Array {
  const { geometry } = scene;
  const { view } = scene.panes[0]!;
  const pixels = new Uint8Array(width * height);
  const scale = width / view.width;
  const detailed = scale >= MIN_DETAILED_CELL_PX;
  const { toPoint } = mappingOf(geometry);
  const shape = SHAPES[geometry.hexagonal ? "hexagon" : detailed ? scene.cellShape : "square"];

  function paintCell(cell: Cell, size: number, index: number, within = shape) {
    const [x, y] = toPoint(cell);
    // The shift of half a pixel makes a one-pixel gap coincide with the grid line.
    const [middleX, middleY] = [
      (x - view.x) * scale + +detailed / 2,
      (y - view.y) * scale + +detailed / 2,
    ];
    const radius = Math.max(detailed ? Math.min(scale * size, scale - 1) : scale, 1) / 2 + 1e-6;
    for (
      let row = Math.max(0, Math.floor(middleY - radius * 1.2));
      row < Math.min(height, middleY + radius * 1.2);
      row++
    ) {
      for (
        let column = Math.max(0, Math.floor(middleX - radius));
        column < Math.min(width, middleX + radius);
        column++
      ) {
        if (
          within(Math.abs(column + 0.5 - middleX) / radius, Math.abs(row + 0.5 - middleY) / radius)
        )
          pixels[row * width + column] = index;
      }
    }
  }

  const side = 2 ** Math.max(0, Math.floor(-Math.log2(scale)));
  const area = areaToRead(geometry, view, side);
  if (scene.grid && detailed) {
    // The grid color is painted first, and remains visible in the gaps between cells.
    pixels.fill(GRID);
    forEachCell(area, (x, y) =>
      paintCell([x, y], 1, GROUND, geometry.hexagonal ? shape : SHAPES.square),
    );
  }
  for (const layer of scene.layersIn(area)) {
    const { cells, cellStyle } = layer;
    const index = indexOf(layer);
    const paint = (x: number, y: number) =>
      paintCell([x, y], (cellStyle?.size ?? 1) / (1 - CELL_GAP), index);
    if (side > 1) cells.forEachBlock(side, (column, row) => paint(column * side, row * side), area);
    else forEachLiveCell(cells, area, paint);
  }
  return pixels;
}
