// Rasterizes an image, or text that the library's font cannot show. This module needs a browser.
import { fail, quote } from "../../core/errors.js";
import { buildPattern } from "../../core/patterns/build-pattern.js";
import { decodeRuns } from "../../core/patterns/encoding.js";
import { patternFromImage } from "../../core/patterns/image.js";
import type { Pattern } from "../../core/patterns/pattern.js";
import type { Size } from "../../core/rect.js";
import { breakLines } from "./break-lines.js";
import { openMarks } from "./open-marks.js";
import type { Artwork } from "./shape.js";

/** The longer side of a rasterized image and the font size of rasterized text, in pixels. */
const [IMAGE_PX, FONT_PX] = [512, 48];
const [MIN_FONT_PX, MAX_TEXT_PX] = [4, 2048];
/** Matches text whose first letter is of a right-to-left script, as `dir="auto"` decides. */
const RIGHT_TO_LEFT = /^\P{L}*(?=\p{L})[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc]/u;
/** The minimum rows of cells that a square logo and a line of text need to be recognizable. */
const [MIN_LOGO_ROWS, MIN_LINE_ROWS] = [20, 14];

function rasterize(
  element: Element,
  { width, height }: Size,
  draw: (context: CanvasRenderingContext2D) => void,
): ImageData {
  const canvas = Object.assign(element.ownerDocument.createElement("canvas"), { width, height });
  const context = canvas.getContext("2d", { willReadFrequently: true })!;
  draw(context);
  return context.getImageData(0, 0, width, height);
}

/** Rebuilding the pattern removes its empty border. */
const toPattern = (image: ImageData) =>
  buildPattern(decodeRuns(patternFromImage(image).encoded), {});

/** Loads and rasterizes an image. Rejects with a `LifeError` if it cannot be fetched or read. */
export async function loadImageArtwork(element: Element, url: string): Promise<Artwork> {
  const pixels = await readImage(element, url)
    // Browsers let a script read an SVG with a `<foreignObject>` only from a `data:` URL, if at all.
    .catch(async (error: Error) =>
      error.name === "SecurityError"
        ? readImage(element, await fetchAsDataUrl(url))
        : Promise.reject(error),
    )
    .catch(({ name }: Error) =>
      fail(
        "not-loaded",
        name === "SecurityError"
          ? `This browser cannot read the image ${quote(url)}, because it contains a <foreignObject>. Remove that, or use a PNG.`
          : `The image ${quote(url)} could not be loaded. Check its URL. An image from another site needs CORS headers.`,
      ),
    );
  return { pixels, minRows: MIN_LOGO_ROWS * Math.min(1, Math.sqrt(pixels.height / pixels.width)) };
}

const fetchAsDataUrl = async (url: string) =>
  `data:image/svg+xml,${encodeURIComponent(await (await fetch(url)).text())}`;

async function readImage(element: Element, src: string): Promise<Pattern> {
  const image = Object.assign(element.ownerDocument.createElement("img"), {
    crossOrigin: "anonymous",
    src,
  });
  await image.decode();
  // An SVG file may have no size of its own.
  const [width, height] = [image.width || IMAGE_PX, image.height || IMAGE_PX];
  const fit = (side: number) => Math.ceil((side * IMAGE_PX) / Math.max(width, height));
  const size = { width: fit(width), height: fit(height) };
  const pixels = rasterize(element, size, (context) =>
    context.drawImage(image, 0, 0, size.width, size.height),
  );
  openMarks(pixels);
  return toPattern(pixels);
}

/** Rasterizes text in the font of an element, after that font has loaded. */
export async function drawTextArtwork(element: Element, text: string): Promise<Artwork> {
  // Lines of this length make a block that is about three times as wide as it is high.
  const lines = breakLines(text, Math.max(8, Math.ceil(Math.sqrt(3 * text.length))));
  // No character is wider than twice the font size.
  const [across, down] = [
    2 * Math.max(...lines.map(({ length }) => length)),
    1.2 * lines.length + 1,
  ];
  const fontPx = Math.min(FONT_PX, Math.floor(MAX_TEXT_PX / Math.max(across, down)));
  if (fontPx < MIN_FONT_PX)
    fail(
      "too-large",
      "The text has too many lines or too long a word for a background. Shorten it.",
    );
  const font = `500 ${fontPx}px ${getComputedStyle(element).fontFamily}`;
  // If a web font cannot be fetched, the canvas uses the next font of the list, as the page does.
  await element.ownerDocument.fonts.load(font, text).catch(() => {});

  const size = { width: across * fontPx, height: Math.ceil(down * fontPx) };
  const direction = RIGHT_TO_LEFT.test(text) ? "rtl" : "ltr";
  const image = rasterize(element, size, (context) => {
    Object.assign(context, { font, direction, textAlign: "center" });
    lines.forEach((line, index) =>
      context.fillText(line, size.width / 2, 1.2 * (index + 1) * fontPx),
    );
  });
  const pixels = toPattern(image);
  return { pixels, minRows: (MIN_LINE_ROWS * pixels.height) / fontPx };
}
