import { HALF_OPAQUE, isCutOut, type Pixels } from "../../core/patterns/image.js";

/** In red, green or blue, a mark differs from the rim of its shape by at least this much, from 0 to 255. */
const MIN_CONTRAST = 72;
/** A mark may touch this share of the rim, as the stem of a letter does. */
const MAX_RIM_SHARE = 0.12;
/** A larger share of a shape is its filling, and the rim is then only an outline. */
const MAX_MARK_SHARE = 0.7;

/**
 * Makes the marks of a logo transparent, such as a white letter on a colored disk. Each connected
 * shape is compared with its own rim, so a shape of one color stays whole next to any other.
 */
export function openMarks({ width, height, data }: Pixels & { data: Uint8ClampedArray }): void {
  // An opaque image has a background color, from which its marks are told apart in any case.
  if (!isCutOut({ width, height, data })) return;
  const count = width * height;
  const isOpaque = Array.from({ length: count }, (_, at) => data[4 * at + 3]! >= HALF_OPAQUE);
  const listOpaqueNeighbors = (at: number) =>
    [at % width ? at - 1 : -1, (at + 1) % width ? at + 1 : -1, at - width, at + width].filter(
      (other) => isOpaque[other],
    );

  const isSeen = new Uint8Array(count);
  for (let first = 0; first < count; first++) {
    if (!isOpaque[first] || isSeen[first]!++) continue;
    const [shape, rim]: [number[], number[]] = [[first], []];
    for (const at of shape) {
      const neighbors = listOpaqueNeighbors(at);
      if (neighbors.length < 4) rim.push(at);
      for (const other of neighbors) if (!isSeen[other]!++) shape.push(other);
    }
    const ignored = Math.floor(MAX_RIM_SHARE * rim.length);
    const ranges = [0, 1, 2].map((channel) => {
      const values = rim.map((at) => data[4 * at + channel]!).sort((a, b) => a - b);
      return { channel, low: values[ignored]!, high: values.at(-1 - ignored)! };
    });
    const contrasts = shape.map((at) =>
      ranges.reduce((max, { channel, low, high }) => {
        const value = data[4 * at + channel]!;
        return Math.max(max, value - high, low - value);
      }, 0),
    );
    const threshold = contrasts.reduce((max, each) => Math.max(max, each / 2), MIN_CONTRAST);
    const mark = shape.filter((_, index) => contrasts[index]! > threshold);
    if (mark.length <= MAX_MARK_SHARE * shape.length) for (const at of mark) data[4 * at + 3] = 0;
  }
}
