// Parses and mixes colors without a browser.
import { fail, quote } from "../../core/errors.js";

const NUMBER = String.raw`([+-]?(?:\d*\.)?\d+(?:e[+-]?\d+)?%?)`;
/** The two forms of `rgb()` in CSS: with commas, and with spaces and a slash. */
const RGB_FORMS = [
  [",", ","],
  [" ", "/"],
].map(
  ([comma, slash]) =>
    new RegExp(
      `^rgba?\\( ?${NUMBER} ?${comma} ?${NUMBER} ?${comma} ?${NUMBER}(?: ?${slash} ?${NUMBER})? ?\\)$`,
    ),
);

function readRgb(color: string): number[] | undefined {
  const parts = RGB_FORMS.map((form) => form.exec(color)).find(Boolean);
  return parts?.slice(1).map((part = "1", channel) => {
    const full = part.endsWith("%") ? 100 : channel === 3 ? 1 : 255;
    return Math.round((parseFloat(part) * 255) / full);
  });
}

function readHex(color: string): number[] | undefined {
  if (!/^#([\da-f]{3,4}|[\da-f]{6}|[\da-f]{8})$/.test(color)) return;
  const digits = color.length < 6 ? color.replace(/\w/g, "$&$&") : color;
  return `${digits}ff`.match(/\w\w/g)!.map((pair) => parseInt(pair, 16));
}

/**
 * Returns the red, green, blue and alpha bytes of a hex color, an `rgb()` color or `transparent`.
 */
export function bytesOfPlainColor(written: string): Uint8ClampedArray {
  const color = String(written).trim().toLowerCase().replace(/\s+/g, " ");
  const bytes =
    (color === "transparent" ? [255, 255, 255, 0] : (readHex(color) ?? readRgb(color))) ??
    fail(
      "invalid-option",
      `A GIF's colors must be written as "#058783" or rgb(), not ${quote(written)}.`,
    );
  return Uint8ClampedArray.from(bytes.slice(0, 4));
}

/** Returns the opaque color that is the fraction `share` of the way from `from` to `to`. */
export function mixColors(from: string, to: string, share: number): string {
  const [start, end] = [bytesOfPlainColor(from), bytesOfPlainColor(to)];
  const channel = (at: number) =>
    Math.round(start[at]! + (end[at]! - start[at]!) * share)
      .toString(16)
      .padStart(2, "0");
  return `#${[0, 1, 2].map(channel).join("")}`;
}

/** Returns the opaque color that results from painting `color` over `behind`. */
export const flattenColor = (color: string, behind: string) =>
  mixColors(behind, color, bytesOfPlainColor(color)[3]! / 255);
