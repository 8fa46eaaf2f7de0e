import { LifeError, patternFromImage, readPattern, type Pattern } from "react-lifeboard/core";

/**
 * A larger image is scaled down to this many pixels, so that a photograph does not become millions
 * of cells.
 */
const MAX_IMAGE_SIDE = 1024;

/**
 * Reads a pattern file, or an image in which each pixel becomes a cell. Only the content decides,
 * because Linux gives RLE files the type `image/rle`.
 */
export async function readFile(file: Blob): Promise<Pattern> {
  const image = await decodeImage(file);
  if (image) return readImage(image);
  return readPattern(file).catch((error: Error) => {
    if (!error.message.startsWith("This is an image")) throw error;
    throw new LifeError("invalid-pattern", "The image is damaged, or this browser cannot read it.");
  });
}

async function decodeImage(file: Blob): Promise<HTMLImageElement | undefined> {
  if (!(file instanceof File)) return;
  // Browsers recognize every kind of image by its content, except SVG.
  const isSvg = /<svg\b/.test(await file.slice(0, 1000).text());
  const image = new Image();
  image.src = URL.createObjectURL(file.slice(0, file.size, isSvg ? "image/svg+xml" : "image/png"));
  const isImage = await image.decode().then(
    () => true,
    () => false,
  );
  URL.revokeObjectURL(image.src);
  return isImage ? image : undefined;
}

function readImage(image: HTMLImageElement): Pattern {
  const scale = Math.min(1, MAX_IMAGE_SIDE / Math.max(image.width, image.height));
  const [width, height] = [Math.ceil(image.width * scale), Math.ceil(image.height * scale)];
  const context = new OffscreenCanvas(width, height).getContext("2d")!;
  context.drawImage(image, 0, 0, width, height);
  const comment = `Made from an image of ${image.width} by ${image.height} pixels. Pixels that differ from the background are live cells.`;
  return { ...patternFromImage(context.getImageData(0, 0, width, height)), comments: [comment] };
}
