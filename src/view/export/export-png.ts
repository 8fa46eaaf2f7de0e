import { fail, quote } from "../../core/errors.js";
import type { World } from "../../core/world/world.js";
import { canvasPainter } from "../canvas/load-painter.js";
import { singlePane, type Scene } from "../scene.js";
import { layOutExport, type ExportOptions } from "./layout.js";

/** Browsers refuse larger canvases, some of them in silence. */
const MOST_PIXELS_A_SIDE = 16_384;
const MOST_PIXELS = 2 ** 26;

/**
 * A picture of a world as a PNG, framed as by `exportSvg`. Where many cells share a pixel, it is
 * shaded by their number. It needs a browser's canvas. A fault rejects with a `LifeError`.
 *
 * @example image.src = URL.createObjectURL(await exportPng(life.world, { cellSize: 8 }))
 */
export async function exportPng(source: World, options?: ExportOptions): Promise<Blob> {
  const { world, geometry, view, width, height, grid, cellShape, colors } = layOutExport(
    source,
    options,
  );
  if (Math.max(width, height) > MOST_PIXELS_A_SIDE || width * height > MOST_PIXELS) {
    fail("too-large", `${width} by ${height} pixels are too many for a PNG. Lower cellSize.`);
  }
  if (typeof OffscreenCanvas !== "function") {
    fail("not-loaded", "exportPng needs a browser's canvas. Elsewhere, use exportSvg.");
  }
  const { paintScene } = await canvasPainter.load();
  for (const color of Object.values(colors)) bytesOf(color);

  const scene: Scene = {
    worlds: [world],
    geometry: { ...geometry, home: view },
    ...singlePane({ ...view, x: 0, y: 0 }, view),
    grid,
    cellShape,
    colors,
    cover: true,
  };
  const canvas = new OffscreenCanvas(width, height);
  // The painter uses only what both kinds of context have.
  const context = canvas.getContext("2d") as unknown as CanvasRenderingContext2D;
  paintScene(context, scene, {
    ...colors,
    text: colors.alive,
    aliveBytes: bytesOf(colors.alive),
  });
  return canvas.convertToBlob({ type: "image/png" });
}

function bytesOf(color: string): Uint8ClampedArray {
  const swatch = new OffscreenCanvas(1, 1).getContext("2d")!;
  // A canvas keeps its last style when it cannot read a new one.
  const unread = (swatch.fillStyle = swatch.createLinearGradient(0, 0, 1, 1));
  swatch.fillStyle = color;
  if ((swatch.fillStyle as unknown) === unread) {
    fail("invalid-option", `${quote(color)} is not a plain CSS colour, such as "#058783".`);
  }
  swatch.fillRect(0, 0, 1, 1);
  return swatch.getImageData(0, 0, 1, 1).data;
}
