import { checkChoice, checkInteger, MAX_SIDE } from "../checks.js";
import { fail, quote } from "../errors.js";
import { areaOf } from "../rect.js";
import { buildPattern } from "./build-pattern.js";
import type { Pattern } from "./pattern.js";
import type { Runs } from "./runs.js";

/** The pixels of an image. The `ImageData` from a canvas's `getImageData` has this shape. */
export interface Pixels {
  /** The width in pixels. */
  readonly width: number;
  /** The height in pixels. */
  readonly height: number;
  /** Four numbers for each pixel, row by row: red, green, blue and alpha, each from 0 to 255. */
  readonly data: ArrayLike<number>;
}

/** The options of {@link patternFromImage}. */
export interface PatternFromImageOptions {
  /** Whether to make the background alive and the foreground dead. Defaults to `false`. */
  invert?: boolean;
}

const MAX_PIXELS = 4096 ** 2;
const ALPHA = 3;
export const HALF_OPAQUE = 128;
/**
 * An image with a smaller share of transparent pixels is treated as an opaque tile with rounded
 * corners.
 */
const CUT_OUT_SHARE = 0.1;
/** Smaller differences, on a scale of 0 to 255, are treated as noise. */
const MIN_CONTRAST = 16;

/**
 * Returns how much the pixel at an index of the data differs from the background, from 0 to 255.
 */
type Contrast = (at: number) => number;

/**
 * Creates a {@link Pattern} from an image, with one cell for each pixel. The image can have as many
 * pixels as a square of 4,096 by 4,096.
 *
 * The background is transparency if most of the border, or a tenth of the image, is transparent.
 * Otherwise it is the median color of the border. A pixel is alive if its difference from the
 * background is more than half of the largest difference in the image.
 *
 * @example patternFromImage(context.getImageData(0, 0, 120, 40))
 */
export function patternFromImage(image: Pixels, options?: PatternFromImageOptions): Pattern {
  checkImage(image);
  const invert = checkChoice("invert", options?.invert ?? false, [true, false]);
  const { width, height, data } = image;
  const contrast = chooseContrast(image);
  const threshold = Math.max(getMaxContrast(data, contrast) / 2, MIN_CONTRAST);
  const runs: Runs = (visit) => {
    for (let y = 0, at = 0; y < height; y++) {
      for (let x = 0; x < width; x++, at += 4) {
        if (contrast(at) > threshold !== invert) visit(x, y, 1);
      }
    }
  };
  return buildPattern(runs, { box: areaOf(image) });
}

function checkImage(image: Pixels): void {
  if (typeof image?.data?.length !== "number") {
    fail(
      "invalid-option",
      `The image must be { width, height, data }, as from a canvas's getImageData, not ${quote(image)}.`,
    );
  }
  const { width, height, data } = image;
  checkInteger("The image's width", width, 1, MAX_SIDE);
  checkInteger("The image's height", height, 1, MAX_SIDE);
  if (width * height > MAX_PIXELS) {
    fail(
      "too-large",
      `The image is ${width} by ${height} pixels, but the limit is the area of 4096 by 4096. Scale it down.`,
    );
  }
  if (data.length !== 4 * width * height) {
    fail(
      "invalid-option",
      `${width} by ${height} pixels need ${4 * width * height} numbers (red, green, blue and alpha), but data has ${data.length}.`,
    );
  }
  for (let at = 0; at < data.length; at++) checkInteger("A value of data", data[at]!, 0, 255);
}

function countTransparent({ data }: Pixels): number {
  let count = 0;
  for (let at = ALPHA; at < data.length; at += 4) if (data[at]! < HALF_OPAQUE) count++;
  return count;
}

/** Whether an image's background is transparency. */
export const isCutOut = (image: Pixels, transparent = countTransparent(image)) =>
  transparent >= CUT_OUT_SHARE * image.width * image.height ||
  medianOfRim(image, ALPHA) < HALF_OPAQUE;

function chooseContrast(image: Pixels): Contrast {
  const { data } = image;
  const byAlpha: Contrast = (at) => data[at + ALPHA]!;
  const transparent = countTransparent(image);
  if (isCutOut(image, transparent)) return byAlpha;

  // The channel with the largest difference is used, because yellow on white differs little in
  // brightness.
  const background = [0, 1, 2].map((channel) => medianOfRim(image, channel));
  const gap = (at: number, channel: number) => Math.abs(data[at + channel]! - background[channel]!);
  const byColor: Contrast = (at) =>
    (Math.max(gap(at, 0), gap(at, 1), gap(at, 2)) * byAlpha(at)) / 255;
  // In an image of one color, only the transparent pixels can define a shape, however few they are.
  return transparent && getMaxContrast(data, byColor) <= MIN_CONTRAST ? byAlpha : byColor;
}

function medianOfRim({ width, height, data }: Pixels, channel: number): number {
  const values: number[] = [];
  for (let y = 0; y < height; y++) {
    const stride = y === 0 || y === height - 1 ? 1 : Math.max(1, width - 1);
    for (let x = 0; x < width; x += stride) values.push(data[4 * (y * width + x) + channel]!);
  }
  return values.sort((a, b) => a - b)[values.length >> 1]!;
}

function getMaxContrast(data: Pixels["data"], contrast: Contrast): number {
  let max = 0;
  for (let at = 0; at < data.length; at += 4) max = Math.max(max, contrast(at));
  return max;
}
