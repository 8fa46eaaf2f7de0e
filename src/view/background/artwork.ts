// Rasterizes an image, or text that the library's font cannot show. This module needs a browser.
import { fail, quote } from "../../core/errors.js";
import { buildPattern } from "../../core/patterns/build-pattern.js";
import { decodeRuns } from "../../core/patterns/encoding.js";
import { patternFromImage } from "../../core/patterns/image.js";
import type { Pattern } from "../../core/patterns/pattern.js";
import type { Size } from "../../core/rect.js";
import type { Artwork } from "./shape.js";

/** The longer side of a rasterized image and the font size of rasterized text, in pixels. */
const [IMAGE_PX, FONT_PX] = [512, 48];
const MAX_TEXT_PX = 2048;
/** The minimum rows of cells that a square logo and a line of text need to be recognizable. */
const [MIN_LOGO_ROWS, MIN_LINE_ROWS] = [20, 14];

function rasterize(
  element: Element,
  { width, height }: Size,
  draw: (context: CanvasRenderingContext2D) => void,
): Pattern {
  const canvas = Object.assign(element.ownerDocument.createElement("canvas"), { width, height });
  const context = canvas.getContext("2d", { willReadFrequently: true })!;
  draw(context);
  // Rebuilding the pattern removes its empty border.
  return buildPattern(
    decodeRuns(patternFromImage(context.getImageData(0, 0, width, height)).encoded),
    {},
  );
}

/**
 * Loads and rasterizes an image. Rejects with a `LifeError` if the request fails or CORS forbids
 * reading it.
 */
export async function loadImageArtwork(element: Element, url: string): Promise<Artwork> {
  try {
    const image = Object.assign(element.ownerDocument.createElement("img"), {
      crossOrigin: "anonymous",
      src: url,
    });
    await image.decode();
    // An SVG file may have no size of its own.
    const [width, height] = [image.width || IMAGE_PX, image.height || IMAGE_PX];
    const fit = (side: number) => Math.ceil((side * IMAGE_PX) / Math.max(width, height));
    const size = { width: fit(width), height: fit(height) };
    const pixels = rasterize(element, size, (context) =>
      context.drawImage(image, 0, 0, size.width, size.height),
    );
    return {
      pixels,
      minRows: MIN_LOGO_ROWS * Math.min(1, Math.sqrt(pixels.height / pixels.width)),
    };
  } catch {
    fail(
      "not-loaded",
      `The image ${quote(url)} could not be loaded. Check its URL. An image from another site needs CORS headers.`,
    );
  }
}

/** Rasterizes text in the font of an element, after that font has loaded. */
export async function drawTextArtwork(element: Element, text: string): Promise<Artwork> {
  // Lines of this length make a block that is about three times as wide as it is high.
  const length = Math.max(8, Math.ceil(Math.sqrt(3 * text.length)));
  const lines = text
    .match(RegExp(`.{1,${length}}(?=\\s|$)|.{1,${length}}`, "gu"))!
    .map((line) => line.trim());
  const fontPx = Math.min(
    FONT_PX,
    Math.floor(MAX_TEXT_PX / Math.max(2 * length, 1.2 * lines.length + 1)),
  );
  const font = `500 ${fontPx}px ${getComputedStyle(element).fontFamily}`;
  // If a web font cannot be fetched, the canvas uses the next font of the list, as the page does.
  await element.ownerDocument.fonts.load(font, text).catch(() => {});

  const size = { width: 2 * length * fontPx, height: Math.ceil((1.2 * lines.length + 1) * fontPx) };
  const pixels = rasterize(element, size, (context) => {
    Object.assign(context, { font, textAlign: "center" });
    lines.forEach((line, index) =>
      context.fillText(line, size.width / 2, 1.2 * (index + 1) * fontPx),
    );
  });
  return { pixels, minRows: (MIN_LINE_ROWS * pixels.height) / fontPx };
}
