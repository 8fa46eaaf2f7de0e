// Colours without a browser to resolve them.
import { fail, quote } from "../../core/errors.js";
import { bytesOfColor } from "../canvas/color-bytes.js";

export function bytesOfPlainColor(color: string): Uint8ClampedArray {
  if (color === "transparent") return Uint8ClampedArray.of(255, 255, 255, 0);
  const full = /^#[\da-f]{3}$/i.test(color) ? color.replace(/\w/g, "$&$&") : color;
  return (
    (/^#[\da-f]{6}$|^rgb/i.test(full) ? bytesOfColor(full) : undefined) ??
    fail(
      "invalid-option",
      `A GIF's colours are written as "#058783" or rgb(), not as ${quote(color)}.`,
    )
  );
}

/** The opaque colour that lies a share of the way from one to another. */
export function mixColors(from: string, to: string, share: number): string {
  const [start, end] = [bytesOfPlainColor(from), bytesOfPlainColor(to)];
  const channel = (at: number) =>
    Math.round(start[at]! + (end[at]! - start[at]!) * share)
      .toString(16)
      .padStart(2, "0");
  return `#${[0, 1, 2].map(channel).join("")}`;
}
