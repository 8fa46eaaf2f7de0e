import { LifeError, patternFromImage, readPattern, type Pattern } from "react-lifeboard/core";

/** A larger picture is scaled down, so that a photograph does not become millions of cells. */
const MAX_IMAGE_SIDE = 1024;

/** Reads a pattern file, or a picture with a cell for each pixel. */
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
  const comment = `Made from an image of ${image.width} by ${image.height} pixels. What differs from its background is alive.`;
  return { ...patternFromImage(context.getImageData(0, 0, width, height)), comments: [comment] };
}
