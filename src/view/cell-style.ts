import type { Geometry } from "./geometry.js";
import { round } from "./paths.js";
import type { CellStyle } from "./scene.js";
import type { CellShape } from "./theme.js";

/** The corner radius of a rounded square, as a fraction of its side. */
export const CORNER = 0.24;

/** Returns the style for cells of a shape. `size` is a fraction of the cell's width. */
export function getCellStyle({ hexagonal }: Geometry, shape: CellShape, size: number): CellStyle {
  if (hexagonal) return { size, glyph: hexagon(size) };
  return shape === "rounded" ? { size, glyph: roundedSquare(size) } : { size, shape };
}

/** A template tag for SVG path data that writes numbers in their shortest form. */
const path = (commands: TemplateStringsArray, ...numbers: number[]) =>
  String.raw(commands, ...numbers.map((each) => `${round(each)}`.replace(/^0\./, ".")));

const hexagon = (size: number) =>
  path`m0 ${2 - 2 * size}l${size} ${size}v${2 * size}l-${size} ${size}-${size}-${size}v-${2 * size}z`;

function roundedSquare(size: number): string {
  const radius = round(size * CORNER);
  const [side, inset] = [size - 2 * radius, (1 - size) / 2];
  const corner = (x: number, y: number) =>
    path`a${radius} ${radius} 0 0 1 ${x * radius} ${y * radius}`;
  return [
    path`m${inset + radius} ${inset}h${side}` + corner(1, 1),
    path`v${side}` + corner(-1, 1),
    path`h${-side}` + corner(-1, -1),
    path`v${-side}` + corner(1, -1),
  ].join("");
}
