import { LifeError, patternFromImage, readPattern, type Pattern } from "react-lifeboard/core";

/**
 * A larger image is scaled down to this many pixels, so that a photograph does not become millions
 * of cells.
 */
const MAX_IMAGE_SIDE = 1024;

/** Reads a pattern file, or an image in which each pixel becomes a cell. */
export const readFile = (file: Blob) =>
  file.type.startsWith("image/") ? readImage(file) : readPattern(file);

async function readImage(file: Blob): Promise<Pattern> {
  const image = new Image();
  image.src = URL.createObjectURL(file);
  try {
    await image.decode();
  } catch {
    throw new LifeError("invalid-pattern", "The image is damaged, or this browser cannot read it.");
  } finally {
    URL.revokeObjectURL(image.src);
  }
  const scale = Math.min(1, MAX_IMAGE_SIDE / Math.max(image.width, image.height));
  const [width, height] = [Math.ceil(image.width * scale), Math.ceil(image.height * scale)];
  const context = new OffscreenCanvas(width, height).getContext("2d")!;
  context.drawImage(image, 0, 0, width, height);
  const comment = `Made from an image of ${image.width} by ${image.height} pixels. Pixels that differ from the background are live cells.`;
  return { ...patternFromImage(context.getImageData(0, 0, width, height)), comments: [comment] };
}
