// The SVG attributes that paint paths. No styles are used, so a strict Content Security Policy has
// no effect.
import { gridPath, HEXAGON_MATRIX, round, type PathRegion } from "../paths.js";
import type { CellStyle, Layer, Scene } from "../scene.js";
import { CELL_GAP, LINE_WIDTH } from "../theme.js";

const ON_HEXAGONS = `matrix(${HEXAGON_MATRIX.map((part) => +part.toFixed(7)).join(" ")})`;

/**
 * Returns the attributes of the group around a `cellPath`. A dash pattern cuts each row's line into
 * cells: flat dashes make squares, and zero-length dashes with round caps make circles.
 */
export function cellAttributes({ geometry }: PathRegion, color: string, cellStyle: CellStyle = {}) {
  const { size = 1 - CELL_GAP, shape, glyph } = cellStyle;
  if (geometry.hexagonal) return { fill: color, transform: ON_HEXAGONS };
  if (glyph) return { fill: color };
  const dashes =
    shape === "round"
      ? ({
          strokeDasharray: "0 1",
          strokeDashoffset: 0.5,
          strokeLinecap: "round",
          transform: "translate(0 0.5)",
        } as const)
      : {
          strokeDasharray: `${size} ${round(1 - size)}`,
          transform: `translate(${round((1 - size) / 2)} 0.5)`,
        };
  return { stroke: color, strokeWidth: size, ...dashes };
}

/**
 * Shades use fill and stroke opacity instead of group opacity. Without a GPU, Chromium slightly
 * darkens everything under a translucent group, and many shades would make that visible.
 */
export const opacityAttributes = ({ opacity, isShade }: Layer) =>
  isShade ? { fillOpacity: opacity, strokeOpacity: opacity } : opacity ? { opacity } : {};

export const gridAttributes = (region: PathRegion, color: string) => ({
  d: gridPath(region),
  fill: "none",
  stroke: color,
  ...(region.geometry.hexagonal
    ? { strokeWidth: 2 * LINE_WIDTH, transform: ON_HEXAGONS }
    : { strokeWidth: LINE_WIDTH }),
});

/** Returns the `preserveAspectRatio` of a picture and its overlays. */
export const fitOf = ({ cover }: Scene) => (cover ? "xMidYMid slice" : undefined);
