import { resolveWorld, type AnyPattern } from "../../core/create/resolve-world.js";
import { fail, quote } from "../../core/errors.js";
import { runToEnd } from "../../core/task.js";
import { bytesOfColor, inSrgb } from "../canvas/color-bytes.js";
import { canvasPainter } from "../canvas/load-painter.js";
import type { Palette } from "../canvas/paint-scene.js";
import type { Colors } from "../theme.js";
import { getFrameRange } from "./frame-range.js";
import { framesOf } from "./frames.js";
import { layOutExport } from "./layout.js";
import type { ExportOptions } from "./options.js";

/** Browsers reject larger canvases, and some do so without an error. */
const MAX_SIDE_PX = 16_384;
const MAX_PIXELS = 2 ** 26;

/**
 * Exports a pattern or world as a PNG image. Where several cells share a pixel, the pixel is shaded
 * by their number. This function needs a browser's canvas: in Node, use `exportSvg` or `exportGif`.
 * On failure, the promise rejects with a `LifeError`.
 *
 * @example image.src = URL.createObjectURL(await exportPng(life.world, { cellSize: 8 }))
 */
export async function exportPng(pattern: AnyPattern, options: ExportOptions = {}): Promise<Blob> {
  options ??= {};
  const layout = layOutExport(runToEnd(getFrameRange(resolveWorld(pattern), 1)), options);
  const { width, height, colors } = layout;
  if (Math.max(width, height) > MAX_SIDE_PX || width * height > MAX_PIXELS) {
    fail("too-large", `A PNG of ${width} by ${height} pixels is too large. Lower cellSize.`);
  }
  if (typeof OffscreenCanvas !== "function") failForNoCanvas();
  const { paintScene } = await canvasPainter.load();
  const [scene] = framesOf(layout, options);
  const palette = paletteOf(colors);
  try {
    const canvas = new OffscreenCanvas(width, height);
    paintScene(contextOf(canvas), scene!, palette);
    return await canvas.convertToBlob({ type: "image/png" });
  } catch {
    // Browsers differ in their size limit, and in which of these calls fails when it is exceeded.
    fail(
      "too-large",
      `This device cannot create a PNG of ${width} by ${height} pixels. Lower cellSize.`,
    );
  }
}

function contextOf(canvas: OffscreenCanvas): CanvasRenderingContext2D {
  // The painter uses only methods that offscreen and regular contexts both have.
  return (canvas.getContext("2d") as CanvasRenderingContext2D | null) ?? failForNoCanvas();
}

const failForNoCanvas = () =>
  fail("not-loaded", "exportPng needs a browser's canvas. Elsewhere, use exportSvg.");

function paletteOf(colors: Colors): Palette {
  const context = contextOf(new OffscreenCanvas(1, 1));
  /**
   * Returns a color as the canvas serializes it, or `undefined` if it is invalid. A canvas ignores
   * an invalid color, so a gradient is set first to detect that.
   */
  function read(color: string): string | undefined {
    context.fillStyle = context.createLinearGradient(0, 0, 1, 1);
    context.fillStyle = color;
    return typeof context.fillStyle === "string" ? context.fillStyle : undefined;
  }
  const failOn = (color: string) =>
    fail(
      "invalid-option",
      `${quote(color)} is not a plain CSS color. Use one such as "#058783", without var().`,
    );
  for (const color of Object.values(colors)) if (!read(color)) failOn(color);
  const { alive } = colors;
  const bytes =
    bytesOfColor(read(alive)!) ?? bytesOfColor(read(inSrgb(alive)) ?? "") ?? failOn(alive);
  return {
    ...colors,
    text: alive,
    resolve: (color) => ({ style: color, bytes: color === alive ? bytes : bytesOfColor(color)! }),
  };
}
