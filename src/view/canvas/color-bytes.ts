/**
 * Parses a color that a browser has serialized in sRGB into red, green, blue and alpha bytes.
 * Painting a pixel and reading it back would be simpler, but browsers that resist fingerprinting
 * add noise to the result.
 */
export function bytesOfColor(written: string): Uint8ClampedArray | undefined {
  if (written[0] === "#") {
    return Uint8ClampedArray.from(`${written}ff`.match(/\w\w/g)!.slice(0, 4), (digits) =>
      parseInt(digits, 16),
    );
  }
  const [, kind, parts] = /^(rgba?\(|color\(srgb )(.*)\)$/.exec(written) ?? [];
  if (!parts) return;
  const [red = 0, green = 0, blue = 0, alpha = 1] = parts
    .split(/[\s,/]+/)
    .map((part) => +part || 0);
  const scale = kind![0] === "c" ? 255 : 1;
  return Uint8ClampedArray.of(red * scale, green * scale, blue * scale, alpha * 255);
}

/** Wraps a color so that the browser serializes it in sRGB, whatever its original color space. */
export const inSrgb = (color: string) => `color-mix(in srgb, ${color}, ${color})`;
